# The table of docs/performance.md. ROWS=TEXT measures only the rows that hold that text, on the
# campaigns of the last run.

CAMPAIGNS := $(BUILD)/campaigns

.PHONY: bench bench-deps

bench-deps:
	@scripts/install-packages sqlite3 ledger htop

$(BUILD)/run-bench: $(BENCH_SOURCES:%.c=$(BUILD)/%.o)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

bench: $(BUILD)/run-bench $(BUILD)/luckbook | $(filter bench-deps,$(MAKECMDGOALS))
	$(if $(ROWS),,@rm -rf $(CAMPAIGNS))
	@mkdir -p $(CAMPAIGNS)
	@cd $(CAMPAIGNS) && PATH='$(abspath $(BUILD))':"$$PATH" ../run-bench '$(ROWS)'

# What the tests reach. gcovr leaves a page for each file in $(COVERAGE)/html.

GCOVR ?= gcovr
LEAST_RULES_BRANCHES := 95
LEAST_LINES := 85

COVERAGE := $(BUILD)/coverage
COUNTS := $(COVERAGE)/counts.json
SUMMARY = $(GCOVR) --add-tracefile $(COUNTS) --print-summary --output
# Left by sources that have since gone; gcovr would count them as never reached.
ORPHANS = $(filter-out $(SOURCES:%.c=$(COVERAGE)/%.gcno),$(wildcard $(COVERAGE)/src/*/*.gcno \
	$(COVERAGE)/src/*/*/*.gcno))

.PHONY: coverage coverage-deps coverage-report

coverage-deps:
	@scripts/install-packages gcovr

coverage: | $(AFTER_DEPS) $(filter coverage-deps,$(MAKECMDGOALS))
	rm -f $(COVERAGE)/src/*.gcda $(COVERAGE)/*/*/*.gcda $(COVERAGE)/*/*/*/*.gcda $(ORPHANS)
	$(MAKE) $(IN_PARALLEL) check BUILD=$(COVERAGE) CFLAGS='-O0 --coverage'
	@$(MAKE) --no-print-directory coverage-report

coverage-report:
	@mkdir -p $(COVERAGE)/html
	@$(GCOVR) --filter src/ --json $(COUNTS) --html-details $(COVERAGE)/html/index.html \
		$(COVERAGE)/src
	@echo 'src/rules, which needs $(LEAST_RULES_BRANCHES)% of its branches:'
	@$(SUMMARY) $(COVERAGE)/rules.txt --filter src/rules/ --branches \
		--fail-under-branch $(LEAST_RULES_BRANCHES); rules=$$?; \
	echo 'All of src, which needs $(LEAST_LINES)% of its lines:'; \
	$(SUMMARY) $(COVERAGE)/all.txt --fail-under-line $(LEAST_LINES) && exit $$rules

# make fuzz             runs each libFuzzer target for FUZZ_SECONDS; with -j, side by side
# make fuzz-dice        runs one of them
# make fuzz-deps        installs clang and its runtime

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_PACKAGES := clang libclang-rt-dev
FUZZERS := commands dice durations rules party spells monsters tables campaign requests
FUZZ_SHARED := fuzz/fence.c fuzz/fuzz.c fuzz/scratch.c
FUZZ_BUILD := $(BUILD)/fuzzing
# The arena looks for gcc's macro, which older versions of clang lack. Tracing comparisons would
# take much of the time, and the dictionaries do that job.
FUZZ_CFLAGS := -O1 -g $(SANITIZERS) -D__SANITIZE_ADDRESS__ -fsanitize=fuzzer-no-link \
	-fno-sanitize-coverage=trace-cmp

.PHONY: fuzz fuzz-deps fuzzers $(FUZZERS:%=fuzz-%)

fuzz: $(FUZZERS:%=fuzz-%)

fuzz-deps:
	@scripts/install-packages $(FUZZ_PACKAGES)

fuzzers: | $(filter fuzz-deps,$(MAKECMDGOALS)) $(AFTER_DEPS)
	$(MAKE) $(IN_PARALLEL) $(FUZZERS:%=$(FUZZ_BUILD)/%-fuzzer) BUILD=$(FUZZ_BUILD) \
		CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)'

$(FUZZERS:%=$(BUILD)/%-fuzzer): $(BUILD)/%-fuzzer: $(BUILD)/fuzz/%.o \
		$(FUZZ_SHARED:%.c=$(BUILD)/%.o) $(filter-out $(BUILD)/src/tui/%,$(OBJECTS))
	$(LINK) -fsanitize=fuzzer

# The corpus stays from one run to the next, and a finding is saved beside it.
$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers $(BUILD)/luckbook
	fuzz/prepare $(BUILD)/luckbook $* $(FUZZ_BUILD)/$*
	cd $(FUZZ_BUILD)/$* && TMPDIR=scratch XDG_STATE_HOME="$$PWD/scratch" \
		../$*-fuzzer corpus seeds -dict=dictionary -timeout=60 \
		-max_total_time=$(FUZZ_SECONDS) -print_final_stats=1 2>log || { tail -n 60 log; false; }
	@sed -n 's/^#.*DONE/$*: &/p' $(FUZZ_BUILD)/$*/log

# make                  builds build/luckbook
# make deps             installs the packages that are missing, with apt, dnf, pacman or Homebrew;
#                       `make deps check` adds OpenSSH and Chromium, for the tests
# make demo             opens the screen on a scratch campaign
# make install          installs under PREFIX, /usr/local unless given; uninstall takes it out
# make dist             makes a tarball of the source, and `make deb` a Debian package
# make distcheck        tests those four, and completion in each shell
# make man              shows luckbook(1); PAGE=luckbook-rules.7 shows the rules
# make check            runs the tests; CK_RUN_SUITE=NAME runs one suite
# make check-sanitized  runs them under AddressSanitizer and UBSan
# make coverage         runs them with counters; `make coverage-deps` installs gcovr
# make lint             checks layout, layers, clang-tidy, gcc's and clang's warnings, and the manual
# make cross            compiles the program's sources for macOS, FreeBSD and musl, with zig
# make format           lays out the C files
# make bench            measures the speed; `make bench-deps` installs what it is set against

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
CLANG ?= clang
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
PAGE ?= luckbook.1

include mk/system.mk

# SQLite is first, since the loader seeks its many symbols in each library before it.
LIBRARIES := sqlite3 ncursesw jansson libutf8proc inih libqrencode
LOADED_LIBRARIES := libmicrohttpd # by `serve` alone: see src/web/mhd.h
TEST_LIBRARIES := check vterm
PACKAGES := gcc libc6-dev pkg-config libncurses-dev libsqlite3-dev libjansson-dev \
	libutf8proc-dev libinih-dev libcsv-dev libqrencode-dev libmicrohttpd-dev check libvterm-dev
# Installing openssh-server may start the system's own sshd, so only the tests ask for these.
SSH_TEST_PACKAGES := openssh-server openssh-client libnss-wrapper
# Ubuntu has Chromium only as a snap, so there the browser tests need CHROMIUM=PROGRAM.
CHROMIUM ?= $(if $(shell grep -sx ID=ubuntu /etc/os-release),,chromium)
TEST_PACKAGES := sqlite3 $(SSH_TEST_PACKAGES) $(filter chromium,$(CHROMIUM))
LINT_PACKAGES := clang clang-format clang-tidy mandoc

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla -Wundef
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# Expanded only when something is compiled, so that `make deps` runs before any library is there.
OWN_CFLAGS = -std=c11 $(WARNINGS) -Iinclude -Isrc -I$(BUILD)/embedded -D_GNU_SOURCE \
	-DNCURSES_WIDECHAR=1 $(SYSTEM_CFLAGS) \
	$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) $(LOADED_LIBRARIES))
OWN_LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) $(SYSTEM_LIBS) -pthread -lcsv # which has no .pc file
TEST_CFLAGS = -Itests $(shell $(PKG_CONFIG) --cflags $(TEST_LIBRARIES))
TEST_LIBS = $(shell $(PKG_CONFIG) --libs $(TEST_LIBRARIES))
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(OWN_LIBS) $(LDLIBS)

SOURCES := $(wildcard src/*/*.c src/*/*/*.c)
TEST_SOURCES := $(wildcard tests/*/*.c tests/*/*/*.c)
BENCH_SOURCES := $(wildcard bench/*.c)
ALL_SOURCES := $(wildcard src/*.c scripts/*.c fuzz/*.c) $(SOURCES) $(TEST_SOURCES) $(BENCH_SOURCES)
HEADERS := $(wildcard include/*/*/*.h src/*/*.h src/*/*/*.h tests/*/*.h bench/*.h fuzz/*.h)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
PAGES := $(BUILD)/man/luckbook.1 $(BUILD)/man/luckbook.5 $(BUILD)/man/luckbook-rules.5 $(BUILD)/man/luckbook-rules.7
EMBEDDED := $(patsubst %,$(BUILD)/embedded/%.inc,$(wildcard schema/*.sql examples/demo.txt \
	man/luckbook-rules.7 src/view/report/*.css))
# It runs during the build, so a build for another system names this one's.
EMBED_DEFAULT_LISTS ?= $(BUILD)/embed-default-lists
PHONE_FILES := $(filter-out %.config.js,$(wildcard web/*.html web/*.css web/*.js web/*.svg))
TABLES := $(patsubst %,$(BUILD)/embedded/%.inc,$(wildcard data/*.tsv))

# In `make -j deps check`, nothing is compiled until the packages are in.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))
# The slow checks use every core, unless the caller chose a number of jobs.
IN_PARALLEL = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

.PHONY: all deps lint-deps demo man check check-sanitized lint lint-sources format clean
.DELETE_ON_ERROR:

# With the manual, so that `sudo make install` leaves nothing of root's in $(BUILD).
all: $(BUILD)/luckbook $(PAGES)

deps:
	@scripts/install-packages $(PACKAGES) $(if $(filter check%,$(MAKECMDGOALS)),$(TEST_PACKAGES))

lint-deps:
	@scripts/install-packages $(LINT_PACKAGES)

demo: $(BUILD)/luckbook
	$< demo

clean:
	rm -rf $(BUILD)

# The program

$(BUILD)/luckbook: $(BUILD)/src/main.o $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(ARCHIVES) $(OWN_LIBS) -lm $(LDLIBS)

# For a package, whose libraries the system keeps up to date.
$(BUILD)/luckbook-shared: $(BUILD)/src/main.o $(OBJECTS)
	$(LINK)

$(BUILD)/%.o: %.c | $(EMBEDDED) $(TABLES) $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# A file's bytes as the body of a C array.
$(EMBEDDED): $(BUILD)/embedded/%.inc: %
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

$(TABLES): $(BUILD)/embedded/%.inc: % scripts/embed-table
	@mkdir -p $(@D)
	awk -f scripts/embed-table $< > $@

$(BUILD)/src/store/decode.o: $(BUILD)/embedded/default_lists.inc

$(BUILD)/embedded/default_lists.inc: $(EMBED_DEFAULT_LISTS)
	$< > $@

$(BUILD)/embed-default-lists: $(BUILD)/scripts/embed-default-lists.o $(filter $(BUILD)/src/base/% \
		$(BUILD)/src/dice/% $(BUILD)/src/model/% %/store/encode.o %/store/json_tokens.o,$(OBJECTS))
	$(LINK)

$(BUILD)/src/web/page.o: $(BUILD)/embedded/web.inc

# The folder's own date tells of a file that was removed.
$(BUILD)/embedded/web.inc: $(PHONE_FILES) $(wildcard web) scripts/embed-files
	@mkdir -p $(@D)
	scripts/embed-files $(PHONE_FILES) > $@

# The manual

man: $(BUILD)/man/$(PAGE)
	man $(abspath $<)

# The reference sections come from the program's own tables.
$(BUILD)/man/luckbook.1: man/luckbook.1.in $(BUILD)/luckbook
	@mkdir -p $(@D)
	$(BUILD)/luckbook help --roff > $@.commands
	$(BUILD)/luckbook help keys --roff > $@.keys
	sed -e '/^@COMMANDS@$$/r $@.commands' -e '/^@KEYS@$$/r $@.keys' \
		-e '/^@COMMANDS@$$/d' -e '/^@KEYS@$$/d' $< > $@

$(BUILD)/man/%: man/%
	@mkdir -p $(@D)
	cp $< $@

# Tests

$(BUILD)/tests/%.o: OWN_CFLAGS += $(TEST_CFLAGS)

$(BUILD)/run-tests: $(TEST_SOURCES:%.c=$(BUILD)/%.o) $(OBJECTS)
	$(LINK) $(TEST_LIBS)

# Each suite is a target, so that `make -j check` runs them side by side.
CHOSEN_TESTS := $(filter %$(if $(CK_RUN_CASE),/$(CK_RUN_CASE).c),$(TEST_SOURCES))
SUITES := $(or $(CK_RUN_SUITE),$(filter-out support,$(sort \
	$(foreach file,$(CHOSEN_TESTS),$(word 2,$(subst /, ,$(file)))))))
.PHONY: $(SUITES:%=suite-%)

check: $(SUITES:%=suite-%)
	$(if $(SUITES),,$(error No suite has a file $(CK_RUN_CASE).c))
	$(if $(CHROMIUM),,@echo 'The browser tests were left out: CHROMIUM names no program.')

# The report is held back until it is whole, so that those of two suites never mix.
$(SUITES:%=suite-%): suite-%: $(BUILD)/run-tests $(BUILD)/luckbook
	@report=$$(CK_RUN_SUITE=$* CHROMIUM='$(CHROMIUM)' \
		LUCKBOOK_BINARY='$(abspath $(BUILD)/luckbook)' $< 2>&1); \
	status=$$?; printf '%s\n' "$$report"; exit $$status

check-sanitized: | $(AFTER_DEPS)
	$(MAKE) $(IN_PARALLEL) check BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)'

# Lint

lint: | $(AFTER_DEPS)
	$(CLANG_FORMAT) --dry-run --Werror $(ALL_SOURCES) $(HEADERS)
	$(MAKE) $(IN_PARALLEL) --keep-going lint-sources BUILD=$(BUILD)/lint CFLAGS='-O2 -Werror'

lint-sources: $(ALL_SOURCES:%.c=$(BUILD)/%.tidy) $(PAGES)
	mandoc -Tlint -Wwarning $(PAGES)

# The object stands for the source and its headers, so only what changed is checked again.
$(ALL_SOURCES:%.c=$(BUILD)/%.tidy): $(BUILD)/%.tidy: $(BUILD)/%.o $(wildcard .clang-tidy */.clang-tidy)
	$(CLANG) -fsyntax-only -Werror $(OWN_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS) $*.c
	$(CLANG_TIDY) --quiet $*.c -- $(OWN_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS)
	@touch $@

format:
	$(CLANG_FORMAT) -i $(ALL_SOURCES) $(HEADERS)

include mk/bench.mk
include mk/coverage.mk
include mk/cross.mk
include mk/fuzz.mk
include mk/layers.mk
include mk/page.mk
include mk/install.mk

-include $(ALL_SOURCES:%.c=$(BUILD)/%.d)

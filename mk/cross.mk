# make cross            compiles the program's sources for each system, with zig 0.15 or later
# make cross-TARGET     does so for one
# Nothing is linked, since that would take each system's build of the libraries.

ZIG ?= zig
CROSS_TARGETS := aarch64-macos x86_64-freebsd x86_64-linux-musl
CROSS := $(BUILD)/cross
LIBRARY_HEADERS := csv.h curses.h ini.h jansson.h jansson_config.h microhttpd.h ncurses_dll.h \
	qrencode.h sqlite3.h unctrl.h utf8proc.h
HEADER_FOLDERS = $(patsubst -I%,%,$(shell $(PKG_CONFIG) --cflags-only-I $(LIBRARIES))) \
	$(shell $(PKG_CONFIG) --variable=includedir sqlite3) $(wildcard /usr/include/*-linux-*)

.PHONY: cross cross-objects $(CROSS_TARGETS:%=cross-%)

cross: $(CROSS_TARGETS:%=cross-%)

cross-objects: $(BUILD)/src/main.o $(OBJECTS)

# This machine's headers of the libraries, set apart from those of its C library.
$(LIBRARY_HEADERS:%=$(CROSS)/include/%): $(CROSS)/include/%: | $(AFTER_DEPS)
	@mkdir -p $(@D)
	cp $(or $(firstword $(wildcard $(HEADER_FOLDERS:%=%/$*))),$(error No $* was found: run make deps)) $@

$(CROSS_TARGETS:%=cross-%): cross-%: $(LIBRARY_HEADERS:%=$(CROSS)/include/%) $(EMBED_DEFAULT_LISTS)
	@command -v $(ZIG) > /dev/null || { echo 'Install zig, or name it with ZIG=PROGRAM.' >&2; false; }
	$(MAKE) $(IN_PARALLEL) cross-objects BUILD=$(CROSS)/$* CC='$(ZIG) cc -target $*' PKG_CONFIG=true \
		SYSTEM=none CFLAGS='-O0 -g0 -fno-sanitize=undefined -Werror' CPPFLAGS='-isystem $(CROSS)/include' \
		EMBED_DEFAULT_LISTS=$(EMBED_DEFAULT_LISTS)

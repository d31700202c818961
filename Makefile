BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

LIBRARIES := ncursesw sqlite3 jansson libutf8proc
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla -Wundef

# Expanded only when something is compiled, so that `make deps` runs before any library is there.
OWN_CPPFLAGS = -Iinclude -I$(BUILD)/embedded -D_GNU_SOURCE \
	$(shell $(PKG_CONFIG) --cflags $(LIBRARIES))
OWN_LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES))
COMPILE = $(CC) -std=c11 $(WARNINGS) $(OWN_CPPFLAGS) $(CPPFLAGS) $(CFLAGS)

SOURCES := $(wildcard src/*/*.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
EMBEDDED := $(patsubst %,$(BUILD)/embedded/%.inc,$(wildcard schema/*.sql examples/demo.txt))

.PHONY: all clean
all: $(BUILD)/luckbook

$(BUILD)/luckbook: $(BUILD)/src/main.o $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(OWN_LIBS) $(LDLIBS)

$(BUILD)/%.o: %.c | $(EMBEDDED)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# A file's bytes as the body of a C array.
$(EMBEDDED): $(BUILD)/embedded/%.inc: %
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

clean:
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d) $(BUILD)/src/main.d

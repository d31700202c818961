# Where the libraries are, on a system that keeps them apart from its own. All of the build keeps to
# GNU make 3.81, which a Mac has, and to options that BSD's tools share with GNU's.

SYSTEM := $(shell uname -s)

# Homebrew hides ncurses and SQLite, since a Mac has older ones. The rpath is for dlopen.
ifeq ($(SYSTEM),Darwin)
HOMEBREW_PREFIX ?= $(shell brew --prefix)
BREWED := $(HOMEBREW_PREFIX)
PKG_CONFIG := env PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$(BREWED)/opt/ncurses/lib/pkgconfig:$(BREWED)/opt/sqlite/lib/pkgconfig" \
	$(PKG_CONFIG)
SYSTEM_CFLAGS := -D_DARWIN_C_SOURCE -isystem $(BREWED)/include
SYSTEM_LIBS := -L$(BREWED)/lib -Wl,-rpath,$(BREWED)/lib -liconv
endif

# LIBICONV_PLUG has the header of the libiconv package, if that is there, use the C library's iconv.
ifeq ($(SYSTEM),FreeBSD)
SYSTEM_CFLAGS := -DLIBICONV_PLUG -isystem /usr/local/include
SYSTEM_LIBS := -L/usr/local/lib
endif

# Loading these as shared libraries is a seventh of a command's time, so the program has them built in
# where Debian's archives are at hand. ARCHIVES= links them as shared ones.
ARCHIVED := sqlite3 ncursesw tinfo jansson utf8proc inih csv
ARCHIVES ?= $(shell ls $(ARCHIVED:%=/usr/lib/$(shell uname -m)-linux-gnu/lib%.a) 2> /dev/null)

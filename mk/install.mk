# Installing and packaging.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/luckbook
BASH_COMPLETION_DIR ?= $(DATADIR)/bash-completion/completions
ZSH_COMPLETION_DIR ?= $(DATADIR)/zsh/site-functions
FISH_COMPLETION_DIR ?= $(DATADIR)/fish/vendor_completions.d
INSTALL ?= install
DEB_MAINTAINER ?= The luckbook maintainers

# Only bash expands the ~ in PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))

VERSION = $(shell sed -n 's/.*define LUCKBOOK_VERSION "\(.*\)"/\1/p' include/luckbook/command/command.h)
EXAMPLES := $(wildcard examples/*)
DISTRIBUTED := $(wildcard Makefile *.md .ci .clang-format .clang-tidy .gitignore bench completion \
	data docs examples fuzz include man mk packaging schema scripts src tests web)
RELEASE = luckbook-$(VERSION)
TARBALL = $(BUILD)/$(RELEASE).tar.gz
OWNED_BY_ROOT = $(if $(findstring GNU,$(shell tar --version)),--owner=0 --group=0,--uid 0 --gid 0)

PACKAGES += $(if $(filter deb distcheck,$(MAKECMDGOALS)),dpkg-dev) \
	$(if $(filter distcheck,$(MAKECMDGOALS)),clang tmux bash-completion zsh fish)

# Calls $(1) with the source, destination and mode of all that is installed.
define for_each_installed
$(call $(1),$(BUILD)/luckbook,$(BINDIR)/luckbook,755)
$(foreach page,$(PAGES),
$(call $(1),$(page),$(MANDIR)/man$(subst .,,$(suffix $(page)))/$(notdir $(page)),644))
$(call $(1),docs/guide.md,$(DOCDIR)/guide.md,644)
$(foreach example,$(EXAMPLES),
$(call $(1),$(example),$(DOCDIR)/$(example),644))
$(call $(1),completion/luckbook.bash,$(BASH_COMPLETION_DIR)/luckbook,644)
$(call $(1),completion/luckbook.zsh,$(ZSH_COMPLETION_DIR)/_luckbook,644)
$(call $(1),completion/luckbook.fish,$(FISH_COMPLETION_DIR)/luckbook.fish,644)
endef
install_file = umask 022 && mkdir -p "$$(dirname "$(DESTDIR)$(2)")" && $(INSTALL) -m $(3) $(1) "$(DESTDIR)$(2)"
remove_file = rm -f "$(DESTDIR)$(2)"

.PHONY: install uninstall dist deb distcheck

install: $(BUILD)/luckbook $(PAGES)
	$(call for_each_installed,install_file)

uninstall:
	$(call for_each_installed,remove_file)
	for folder in "$(DESTDIR)$(DOCDIR)/examples" "$(DESTDIR)$(DOCDIR)"; do \
		[ ! -d "$$folder" ] || [ -n "$$(ls -A "$$folder")" ] || rmdir "$$folder"; done

# From a copy, since GNU's tar and BSD's have no common way to rename files or set their modes.
dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(RELEASE)
	cp -RPp $(DISTRIBUTED) $(BUILD)/dist/$(RELEASE)
	chmod -R go=rX $(BUILD)/dist
	(cd $(BUILD)/dist && find $(RELEASE) | LC_ALL=C sort | COPYFILE_DISABLE=1 \
		tar -czf - --no-recursion $(OWNED_BY_ROOT) --numeric-owner -T -) > $(TARBALL)
	rm -rf $(BUILD)/dist

# Debian's zsh looks for packages' completions in a folder of its own.
deb: $(BUILD)/luckbook $(BUILD)/luckbook-shared $(PAGES)
	rm -rf $(BUILD)/deb
	$(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		ZSH_COMPLETION_DIR=/usr/share/zsh/vendor-completions
	$(INSTALL) -m 755 $(BUILD)/luckbook-shared $(BUILD)/deb/root/usr/bin/luckbook
	packaging/build-deb $(BUILD)/deb $(VERSION) "$(DEB_MAINTAINER)" $(BUILD)

distcheck: dist | $(AFTER_DEPS)
	+CLANG='$(CLANG)' tests/install/run $(TARBALL)

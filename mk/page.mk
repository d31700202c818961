# Part of `make lint`: the players' page in web/ is checked as it stands, with no build step.

ESLINT ?= eslint
TSC ?= tsc
LINT_PACKAGES += eslint node-typescript
PAGE_MOST_BYTES := 100000

.PHONY: lint-page

lint: lint-page

# A Node.js that is not Debian's own must be told where Debian keeps eslint's modules.
lint-page:
	NODE_PATH=/usr/share/nodejs $(ESLINT) --format unix --max-warnings 0 web
	$(TSC) --project web/.tsconfig.json
	test "$$(cat web/* | wc -c)" -lt $(PAGE_MOST_BYTES)

# Part of `make lint`: the includes keep to scripts/layers.txt, and a breach would be caught.

.PHONY: lint-layers

lint: lint-layers

lint-layers:
	scripts/check-layers
	tests/check-layers

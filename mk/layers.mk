# Part of `make lint`: the includes keep to scripts/layers.txt, and a breach would be caught.
# Nor does a field compile that leaves out who may see it.

.PHONY: lint-layers

lint: lint-layers

lint-layers:
	scripts/check-layers
	tests/check-layers
	CC="$(CC)" tests/check-audience

# The core computes it, so it always fits the bundled release.
IC <- ontosim:::bundled_ic("BP")

"""The pairs of hands that a dealer may have."""

HANDS = (
    "pinstripe",
    "flannel",
    "calico",
    "uniform",
    "garters",
    "lace",
    "broadcloth",
    "velvet",
    "gloves",
)

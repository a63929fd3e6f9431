"""Gene Ontology semantic similarity.

>>> import ontosim
>>> go = ontosim.load()
>>> round(go.similarity("BRCA1", "BRCA2"), 3)
0.595
"""

from ontosim._core import version as __version__
from ontosim._frames import to_networkx
from ontosim.errors import Error, InputError, Note, NoThresholdError, UsageError
from ontosim.model import Model, data, fetch, load, measures
from ontosim.results import (
    Clustering,
    Comparison,
    Embedding,
    Graph,
    Ranking,
    Result,
    Slim,
    TermTable,
    Threshold,
)

__all__ = [
    "Clustering",
    "Comparison",
    "Embedding",
    "Error",
    "Graph",
    "InputError",
    "Model",
    "NoThresholdError",
    "Note",
    "Ranking",
    "Result",
    "Slim",
    "TermTable",
    "Threshold",
    "UsageError",
    "__version__",
    "data",
    "fetch",
    "load",
    "measures",
    "to_networkx",
]

"""The keywords of each call, for editors and type checkers. Each is the command's option of that name, with _ for
-, and `ontosim COMMAND --help` describes it. Defaults live in the core."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

if TYPE_CHECKING:
    from ontosim.results import Threshold

File: TypeAlias = str | os.PathLike[str]
# A file, or a list, a list of pairs, a dict, a Series or a data frame in its place.
Table: TypeAlias = File | Iterable[Any]
# The same, except that a string is one name, or several between commas. A file is then a pathlib.Path.
Names: TypeAlias = Table | int
Words: TypeAlias = str | Sequence[str]
# Saved or learnt ones, or a published threshold of similarity, alone or with one of particularity.
Thresholds: TypeAlias = "File | Threshold | float | tuple[float, float]"


class Running(TypedDict, total=False):
    threads: int
    memory: str
    seed: int
    strict: bool
    quiet: bool


class Opening(Running, total=False):
    sheet: Words
    hidden_rows: str
    encoding: str


class Modelling(Opening, total=False):
    namesakes: bool
    branch: Words
    relations: Words
    evidence: Words
    exclude_evidence: Words
    exclude_terms: Words
    exclude_qualifiers: Words
    keep_root: bool
    ic: Table
    preset: str


class TermScoring(Modelling, total=False):
    measure: Words
    weights: Mapping[str, float]
    alpha: float
    beta: float
    kernel_steps: int
    tcss_cutoff: float


class Prototyping(TermScoring, total=False):
    prototypes: str
    prototype_genes: Table
    prototype_count: int
    prototype_combine: str
    pca: bool
    components: int
    scale: bool


class GeneScoring(Prototyping, total=False):
    combine: Words
    normalize: str
    set_combine: str
    across: str
    branch_weights: Mapping[str, float]
    informativeness: str
    fit_on: str


class Reading(TypedDict, total=False):
    taxon: Words | int
    gene_column: str | int
    term_column: Words
    keep_rows: Words
    gene_map: Table
    strip_suffix: str
    keep_objects: bool
    keep_ancestors: bool


class Loading(Reading, GeneScoring, total=False):
    ontology: File
    annotations: Table
    names: Table


class Listing(TypedDict, total=False):
    column: Words | int
    skip_rows: Words


class Naming(Listing, total=False):
    input: Table


class Labelling(Listing, total=False):
    label_column: str | int


class Reporting(TypedDict, total=False):
    report: File
    plots: File


class Pairing(Naming, Reporting, total=False):
    all: bool
    vs: Table
    pairs: Table
    top: int
    min: float
    shard: str
    symbols: bool
    output: File


class Terms(Pairing, Labelling, GeneScoring, total=False):
    sets: Table
    subsumers: bool


class Genes(Pairing, Labelling, GeneScoring, total=False):
    sets: Table
    organism: Words | int
    similar: bool
    verdicts: bool
    p_values: bool
    thresholds: Thresholds


class Statistics(TypedDict, total=False):
    direction_column: str | int
    p_scale: str
    cutoff: float


class Thresholding(Labelling, Reporting, GeneScoring, total=False):
    example: bool
    pairs: Table
    scores: Table
    significance: float
    step: float
    from_: float
    to: float
    draws: int


class Comparing(Listing, Reporting, GeneScoring, total=False):
    thresholds: Thresholds
    p_values: bool


class Ranking(Naming, Labelling, Reporting, GeneScoring, total=False):
    queries: Table
    candidates: Table
    organism: Words | int
    top: int


class Cohering(Naming, Labelling, GeneScoring, total=False):
    sets: Table
    draws: int


class Clustering(Naming, Labelling, Reporting, GeneScoring, total=False):
    all: bool
    labels: Table
    linkage: str
    clusters: int
    cut_similarity: float
    thresholds: Thresholds
    tree: File


class Enriching(Naming, Labelling, Statistics, Reporting, TermScoring, total=False):
    universe: Table
    lists: Table
    scores: Table
    decreasing: bool
    de_cutoff: float
    min_log_fold: float
    up_down: bool
    pool: bool
    list_column: str | int
    algorithm: str
    intersect_parents: bool
    adjust: str
    min_size: int
    max_size: int
    reduce: bool
    cut_similarity: float


class Reducing(Naming, Labelling, Statistics, Reporting, TermScoring, total=False):
    lists: Table
    score_column: Words
    larger_is_better: bool
    cut_similarity: float


class Embedding(Naming, Reporting, Prototyping, total=False):
    all: bool
    features: str
    dense: bool
    symbols: bool


class Slimming(Naming, Reporting, Modelling, total=False):
    all: bool
    slim: Table


class Searching(Opening, total=False):
    kind: str
    top: int


class Describing(Naming, Modelling, total=False):
    pass


class Graphing(Describing, total=False):
    distance: int

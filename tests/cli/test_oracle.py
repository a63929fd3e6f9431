"""Every measure against its slow, obvious version, on random small ontologies."""

import itertools
import re

import numpy as np
import pytest
from oracle import Oracle, combine, combined, principal_components, table
from worlds import obo, random_world

ALL_RELATIONS = ("is_a", "part_of", "regulates")
# Seed, roots, options, and the same for the oracle.
CASES = [
    (1, 1, "", {}),
    (2, 3, "", {}),
    (3, 1, "--preset gosim", {"relations": ALL_RELATIONS, "keep_root": True, "ic": "annotations"}),
    (4, 2, "--ic zhou --exclude-evidence electronic", {"ic": "zhou", "without": ("IEA",)}),
    (5, 2, "--ic universal --relations is_a", {"ic": "universal", "relations": ("is_a",)}),
    (
        6,
        1,
        "--ic seco --keep-root --evidence experimental",
        {"ic": "seco", "keep_root": True, "without": ("IEA", "TAS", "ND")},
    ),
    (7, 1, "--ic descendants --branch second", {"ic": "descendants", "space": "second"}),
]


class Case:
    def __init__(self, ontosim, seed=1, roots=1, options="", choices=None):
        self.world = random_world(seed, roots=roots)
        self.oracle = Oracle(self.world, **choices or {})
        data = f"{self.world.save(ontosim)} {options}"
        self.terms = f"terms -i {ontosim.write('terms.txt', self.oracle.terms)} {data}"
        self.genes = f"genes -i {ontosim.write('genes.txt', self.world.genes)} {data}"
        self.data = data
        self.gene_terms = [self.oracle.terms_of[gene] for gene in self.world.genes]
        self.sets = [[self.oracle.terms.index(term) for term in terms] for terms in self.gene_terms]

    def term_scores(self, measure):
        return table(self.oracle.terms, lambda t, u: self.oracle.term(measure, t, u))

    def gene_scores(self, measure="wang", combiner="bma"):
        return combined(combiner, self.term_scores(measure), self.sets)


def catalogue(ontosim, option, needs=""):
    return [
        row["name"]
        for row in ontosim.rows("measures --format tsv")
        if row["option"] == option and re.match(needs, row["needs"])
    ]


def combiners(ontosim):
    return [name for name in catalogue(ontosim, "combine", "a term measure") if name != "prototypes"]


def chosen(measure):
    return f"--measure {measure}" + (f" --tcss-cutoff {Oracle.TCSS_CUTOFF}" if measure == "tcss" else "")


def assert_close(found, expected, what=""):
    assert np.isfinite(expected).any()
    np.testing.assert_allclose(found, expected, rtol=1e-5, atol=1e-5, err_msg=what)


@pytest.fixture
def each_target(ontosim):
    """Calls a check once on each instruction set of this machine."""
    ontosim.path = ontosim.path.with_name("ontosim-on-target")
    ontosim.write("one.obo", obo({"T:1": []}))
    targets = {}
    for skipped in range(8):
        ontosim.environment["ONTOSIM_TARGET"] = str(skipped)
        targets.setdefault(ontosim.run("info --ontology one.obo").stdout.split()[-1], str(skipped))

    def matrices(arguments):
        for skipped in targets.values():
            ontosim.environment["ONTOSIM_TARGET"] = skipped
            yield ontosim.matrix(arguments)

    def check(arguments, expected):
        first, *others = matrices(arguments)
        assert_close(first, expected, arguments)
        assert others, "only one instruction set was tried"
        for other in others:
            np.testing.assert_array_equal(first, other, arguments)

    return check


@pytest.mark.parametrize("case", CASES)
def test_every_term_measure(ontosim, each_target, case):
    case = Case(ontosim, *case)
    for measure in catalogue(ontosim, "measure"):
        each_target(f"{case.terms} {chosen(measure)}", case.term_scores(measure))


@pytest.mark.parametrize("case", CASES[1:3])
@pytest.mark.optimised
def test_every_term_measure_with_every_combiner(ontosim, case):
    case = Case(ontosim, *case)
    names = combiners(ontosim)
    for measure in catalogue(ontosim, "measure"):
        terms = case.term_scores(measure)
        for combiner in names:
            assert_close(
                ontosim.matrix(f"{case.genes} {chosen(measure)} --combine {combiner}"),
                combined(combiner, terms, case.sets),
                f"{measure} {combiner}",
            )


@pytest.mark.parametrize("case", CASES)
def test_every_gene_measure(ontosim, each_target, case):
    case = Case(ontosim, *case)
    for combiner in combiners(ontosim):
        each_target(f"{case.genes} --measure lin --combine {combiner}", case.gene_scores("lin", combiner))
    each_target(
        f"{case.genes} --combine relatedness" + ("" if "--branch" in case.data else " --branch first"),
        table(case.gene_terms, case.oracle.relatedness),
    )
    for measure in set(catalogue(ontosim, "combine", "IC|the graph")) - {"relatedness"}:
        each_target(
            f"{case.genes} --combine {measure}",
            table(case.gene_terms, lambda g, h, measure=measure: case.oracle.by_closures(measure, g, h)),
        )


@pytest.mark.parametrize("combiner", ["mean", "oa-sum"])
def test_normalisations(ontosim, each_target, combiner):
    case = Case(ontosim)
    s = case.gene_scores("resnik", combiner)
    x, y = np.meshgrid(np.diag(s), np.diag(s))
    for name, expected in {
        "sqrt": s / np.sqrt(x * y),
        "lin": 2 * s / (x + y),
        "tanimoto": s / (x + y - s),
    }.items():
        each_target(
            f"{case.genes} --measure resnik --combine {combiner} --normalize {name}", np.minimum(expected, 1)
        )


def test_parameters_reach_their_measures(ontosim):
    case = Case(ontosim)
    oracle = case.oracle
    usable = " ".join(oracle.ic)
    assert_close(
        ontosim.matrix(f"terms {usable} {case.data} --measure fussimeg --alpha 2 --beta 0.1"),
        table(oracle.ic, lambda t, u: oracle.fussimeg(t, u, 2, 0.1)),
    )
    weights = {"is_a": 0.5, "part_of": 0.9}
    expected = table(
        oracle.terms,
        lambda t, u: oracle.wang_ratio(
            t, u, lambda term: oracle.s_values(term, lambda relation, _: weights[relation])
        ),
    )
    assert_close(ontosim.matrix(f"{case.terms} --weights is_a=0.5,part_of=0.9"), expected)
    for steps, measure in itertools.product((1, 300), ("kernel-power", "kernel-exp")):
        oracle.kernels = Oracle.kernels.func(oracle, steps)
        assert_close(
            ontosim.matrix(f"{case.terms} --measure {measure} --kernel-steps {steps}"),
            case.term_scores(measure),
        )


def test_several_branches(ontosim, each_target):
    second = Case(ontosim, choices={"space": "second"}).gene_scores()
    case = Case(ontosim)
    scores = np.ma.masked_invalid([case.gene_scores(), second])
    assert (scores.mask[0] != scores.mask[1]).any()
    each_target(
        f"{case.genes} --branch all --branch-weights second=3 --across mean",
        np.ma.average(scores, axis=0, weights=[1, 3]).filled(np.nan),
    )
    each_target(
        f"{case.genes} --branch all --branch-weights second=3",
        (scores * np.array([0.25, 0.75])[:, None, None]).sum(axis=0).filled(np.nan),
    )
    each_target(f"{case.genes} --branch first,second --across sum", scores.sum(axis=0).filled(np.nan))


def test_relatedness_sums_the_branches(ontosim, each_target):
    cases = [Case(ontosim, choices={"space": space}) for space in ("first", "second")]
    expected = np.nansum([table(case.gene_terms, case.oracle.relatedness) for case in cases], axis=0)
    unknown = [not any(terms) for terms in zip(*(case.gene_terms for case in cases), strict=True)]
    expected[unknown] = expected[:, unknown] = np.nan
    each_target(f"{cases[0].genes} --combine relatedness", expected)
    genes = cases[0].world.genes
    ontosim.write("pairs.tsv", list(itertools.product(genes, genes)))
    pairs = ontosim.json(f"genes --pairs pairs.tsv {cases[0].data} --combine relatedness")["pairs"]
    assert_close(np.array([pair["similarity"] for pair in pairs], dtype=float), expected.ravel())


def test_queries_and_sets_of_terms(ontosim):
    case = Case(ontosim, seed=2, roots=3)
    oracle = case.oracle
    queries = [oracle.terms[i::5] for i in range(5)]
    assert not all(term in oracle.ic for term in oracle.terms)
    ontosim.write("sets.gmt", [(i, "", *terms) for i, terms in enumerate(queries)])

    def nearest_used(term):
        return {term} if term in oracle.ic else set().union(*map(nearest_used, oracle.parents[term]))

    rows = ontosim.rows(f"rank --queries sets.gmt {case.data} --branch first")
    assert len(rows) == 5 * sum(map(bool, case.gene_terms))
    for row in rows:
        query, own = queries[int(row["query"])], oracle.terms_of[row["id"]]
        assert_close(float(row["score"]), oracle.query_relatedness(query, own))
    for row in ontosim.rows(f"rank --queries sets.gmt {case.data} --measure lin"):
        query = set().union(*map(nearest_used, queries[int(row["query"])]))
        scores = np.array([[oracle.term("lin", t, u) for u in oracle.terms_of[row["id"]]] for t in query])
        assert_close(float(row["score"]), combine("bma", scores))
    assert_close(
        ontosim.matrix(f"terms --sets sets.gmt {case.data}"),
        combined("bma", case.term_scores("wang"), [list(range(i, len(oracle.terms), 5)) for i in range(5)]),
    )


def test_sets_of_genes(ontosim):
    case = Case(ontosim)
    usable = [i for i, terms in enumerate(case.sets) if terms]
    sets = [usable[:1], usable[1:5], usable[3:8], usable[8:11]]
    ontosim.write(
        "sets.gmt",
        [
            [f"set{i}", "", *(case.world.genes[gene] for gene in genes), "root-only"]
            for i, genes in enumerate(sets)
        ],
    )
    for combiner in combiners(ontosim):
        assert_close(
            ontosim.matrix(f"genes --sets sets.gmt {case.data} --combine {combiner}"),
            combined(combiner, case.gene_scores("wang", combiner), sets),
        )
    simui = table(case.gene_terms, lambda g, h: case.oracle.by_closures("simui", g, h))
    assert_close(
        ontosim.matrix(f"genes --sets sets.gmt {case.data} --combine simui --set-combine max"),
        combined("max", simui, sets),
    )


@pytest.mark.parametrize("measure", ["jiang-conrath", "wang", "kernel-lle"])
def test_prototypes(ontosim, each_target, measure):
    case = Case(ontosim)
    usable = [i for i, terms in enumerate(case.sets) if terms]
    best = sorted(usable, key=lambda gene: -len(case.sets[gene]))[:6]
    features = case.gene_scores(measure, "max")[np.ix_(usable, best)]
    call = f"genes --all {case.data} --combine prototypes --prototype-count 6" + (
        f" --measure {measure}" if measure != "jiang-conrath" else ""
    )
    for options, vectors in (("", principal_components(features)[0]), ("--no-pca", features)):
        unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        each_target(f"{call} {options}", (unit @ unit.T + 1) / 2)
        each_target(f"{call} {options} --no-scale", vectors @ vectors.T)


@pytest.mark.parametrize("case", CASES[:5])
def test_subsumers(ontosim, case):
    case = Case(ontosim, *case)
    rows = ontosim.rows(f"{case.terms} --subsumers")
    assert len(rows) == len(case.oracle.terms) * (len(case.oracle.terms) - 1) // 2
    for row in rows:
        expected = case.oracle.disjunctive(row["a"], row["b"])[::-1] or ["NA"]
        assert row["disjunctive_ancestors"].split(",") == expected
        assert row["minimum_subsumer"] == (case.oracle.common(row["a"], row["b"]) or ["NA"])[-1]


@pytest.mark.parametrize("case", CASES[:4])
@pytest.mark.parametrize("weight", ["sv", "ic"])
def test_particularity(ontosim, case, weight):
    case = Case(ontosim, *case)
    oracle = case.oracle
    information = oracle.ic.get if weight == "ic" else lambda term: sum(oracle.s_values(term).values())
    rows = ontosim.rows(f"{case.genes} --verdicts --informativeness {weight}")
    found = [[float(row["particularity_a"]), float(row["particularity_b"])] for row in rows]
    sides = [(oracle.terms_of[row["a"]], oracle.terms_of[row["b"]]) for row in rows]
    assert_close(
        found,
        [
            [oracle.particularity(a, b, information), oracle.particularity(b, a, information)]
            for a, b in sides
        ],
    )


def test_term_vectors(ontosim):
    case = Case(ontosim)
    terms = sorted(term for term in case.oracle.ic if case.oracle.ic[term] > 0)
    vectors = np.array(
        [
            [case.oracle.ic[t] * (t in case.oracle.closure(own)) for t in terms]
            for own in case.gene_terms
            if own
        ]
    )
    assert_close(ontosim.matrix(f"embed --all {case.data}"), vectors)
    assert_close(
        ontosim.matrix(f"embed --all {case.data} --scale"),
        vectors / np.linalg.norm(vectors, axis=1, keepdims=True),
    )
    coordinates, shares = principal_components(vectors)
    found = ontosim.json(f"embed --all {case.data} --pca")
    assert_close(np.abs(found["features"]), np.abs(coordinates))
    assert_close(found["explained_variance"], shares)


def test_the_order_of_the_files_changes_nothing(ontosim):
    case = Case(ontosim)
    before = ontosim.matrix(f"{case.genes} --measure grasm-lin --combine mean")
    case.world.edges = {term: parents[::-1] for term, parents in reversed(case.world.edges.items())}
    case.world.rows.reverse()
    case.world.save(ontosim)
    np.testing.assert_array_equal(ontosim.matrix(f"{case.genes} --measure grasm-lin --combine mean"), before)

"""Every measure, written as its definition reads and with no care for speed."""

import itertools
import math
from functools import cached_property

import numpy as np
import scipy.linalg

TOP = "virtual root"


def ratio(part, whole, same):
    return part / whole if whole else float(same)


def mean(values):
    return sum(values) / len(values) if values else 0.0


class Oracle:
    def __init__(
        self, world, space="first", relations=("is_a", "part_of"), keep_root=False, ic="genes", without=()
    ):
        self.terms = sorted(term for term in world.edges if world.spaces[term] == space)
        self.edges = {
            t: [(r, p) for r, p in world.edges[t] if r in relations and p in self.terms] for t in self.terms
        }
        self.parents = {t: {p for _, p in self.edges[t]} for t in self.terms}
        self.children = {t: {c for c in self.terms if t in self.parents[c]} for t in self.terms}
        self.roots = [t for t in self.terms if not self.parents[t]]
        self.root = self.roots[0] if len(self.roots) == 1 else TOP
        self.paths = {t: list(self.walk([t])) for t in self.terms}
        self.anc = {t: {path[-1] for path in self.paths[t]} - {TOP} for t in self.terms}
        self.rows = {
            (gene, term, evidence)
            for gene, term, evidence, qualifier in world.rows
            if term in self.terms
            and not qualifier
            and evidence not in without
            and (keep_root or (evidence != "ND" and term != self.root))
        }
        self.terms_of = {gene: sorted({t for g, t, _ in self.rows if g == gene}) for gene in world.genes}
        self.genes_below = {x: {g for g, t, _ in self.rows if x in self.anc[t]} for x in self.terms}
        self.all_genes = len({gene for gene, _, _ in self.rows})
        self.ic = {t: value for t in self.terms if (value := getattr(self, "ic_" + ic)(t)) is not None}
        self.top_ic = max(self.ic.values())

    def walk(self, path):
        """Every path upwards that starts like this."""
        yield path
        if path[-1] != TOP:
            for parent in self.parents[path[-1]] or ([TOP] if self.root == TOP else []):
                yield from self.walk([*path, parent])

    def paths_to(self, term, ancestor):
        return [path for path in self.paths[term] if path[-1] == ancestor]

    def depth(self, term, pick=max):
        return 0 if term == TOP else pick(len(path) - 1 for path in self.paths_to(term, self.root))

    def below(self, term):
        return [t for t in self.terms if term in self.anc[t]]

    # Information content

    def ic_genes(self, t):
        return math.log(self.all_genes / len(self.genes_below[t])) if self.genes_below[t] else None

    def ic_annotations(self, t):
        count = sum(t in self.anc[term] for _, term, _ in self.rows)
        return math.log(len(self.rows) / count) if count else None

    def ic_descendants(self, t):
        return math.log(len(self.terms) / len(self.below(t)))

    def ic_seco(self, t):
        return 1 - math.log(len(self.below(t))) / math.log(len(self.terms))

    def ic_zhou(self, t):
        return (
            self.ic_seco(t) + math.log(max(self.depth(t), 1)) / math.log(max(map(self.depth, self.terms)))
        ) / 2

    def ic_universal(self, t):
        if not self.parents[t]:
            return math.log(len(self.roots))
        return sum(self.ic_universal(p) + math.log(len(self.children[p])) for p in self.parents[t])

    # Common ancestors

    def common(self, t, u):
        """Lowest rank first."""
        return sorted(
            self.anc[t] & self.anc[u], key=lambda x: (self.ic.get(x, math.inf), len(self.anc[x]), x)
        )

    def shared_ic(self, t, u):
        return max((self.ic[x] for x in self.common(t, u)), default=0.0)

    def disjunctive(self, t, u):
        def apart(term, x, y):
            return all(any(b not in path for path in self.paths_to(term, a)) for a, b in ((x, y), (y, x)))

        common = self.common(t, u)
        return [
            x for i, x in enumerate(common) if all(apart(t, x, y) or apart(u, x, y) for y in common[i + 1 :])
        ]

    def s_values(self, t, weight=lambda relation, _: 0.8 if relation == "is_a" else 0.6):
        def product(path):
            return math.prod(
                max(weight(r, b) for r, p in self.edges[a] if p == b) for a, b in itertools.pairwise(path)
            )

        return {x: max(map(product, self.paths_to(t, x))) for x in self.anc[t]}

    # Terms

    def can_score(self, measure, t):
        if measure in ("wang", "gogo", "ancestor-jaccard", "wu-palmer", "rada", "leacock"):
            return True
        return bool(self.genes_below[t]) if measure.startswith(("kernel", "kappa", "gene-")) else t in self.ic

    def term(self, measure, t, u):
        if not (self.can_score(measure, t) and self.can_score(measure, u)):
            return math.nan
        if measure.startswith("kernel"):
            position, kernel = self.kernels[0], self.kernels[1][measure]
            i, j = position[t], position[u]
            return kernel[i, j] / math.sqrt(kernel[i, i] * kernel[j, j])
        if measure.startswith("grasm"):
            return self.by_ic(
                measure.removeprefix("grasm-"), t, u, mean([self.ic[x] for x in self.disjunctive(t, u)])
            )
        if hasattr(self, name := measure.replace("-", "_")):
            return getattr(self, name)(t, u)
        return self.by_ic(measure, t, u, self.shared_ic(t, u))

    def by_ic(self, measure, t, u, c):
        a, b, top = self.ic[t], self.ic[u], self.top_ic
        lin = ratio(2 * c, a + b, t == u)
        return {
            "resnik": c / top,
            "resnik-raw": c,
            "lin": lin,
            "jiang-conrath": 1 - min(1, (a + b - 2 * c) / top),
            "relevance": lin * (1 - math.exp(-c)),
            "simic": lin * (1 - 1 / (1 + c)),
            "faith": ratio(c, a + b - c, t == u),
        }[measure]

    def xgrasm(self, t, u):
        return self.by_ic("lin", t, u, mean([self.ic[x] for x in self.common(t, u) if self.ic[x] > 0]))

    def wang_ratio(self, t, u, values):
        s, v = values(t), values(u)
        return sum(s[x] + v[x] for x in self.common(t, u)) / (sum(s.values()) + sum(v.values()))

    def wang(self, t, u):
        return self.wang_ratio(t, u, self.s_values)

    def gogo(self, t, u):
        def weight(relation, parent):
            return (0.4 if relation == "is_a" else 0.3) + 1 / (2 / 3 + len(self.children[parent]))

        return self.wang_ratio(t, u, lambda term: self.s_values(term, weight))

    def aic(self, t, u):
        return self.wang_ratio(
            t,
            u,
            lambda term: {
                x: 1 / (1 + math.exp(-1 / self.ic[x])) if self.ic[x] else 1 for x in self.anc[term]
            },
        )

    def gic(self, t, u):
        return ratio(
            sum(map(self.ic.get, self.common(t, u))), sum(map(self.ic.get, self.anc[t] | self.anc[u])), t == u
        )

    def ancestor_jaccard(self, t, u):
        return len(self.anc[t] & self.anc[u]) / len(self.anc[t] | self.anc[u])

    def depth_and_length(self, t, u):
        common = self.common(t, u) or [TOP]
        h = max(map(self.depth, common))
        return h, min(
            sum(max(map(len, self.paths_to(term, x))) - 1 for term in (t, u))
            for x in common
            if self.depth(x) == h
        )

    def wu_palmer(self, t, u):
        h, d = self.depth_and_length(t, u)
        return ratio(2 * h, d + 2 * h, t == u)

    def rada(self, t, u):
        return 1 / (1 + self.depth_and_length(t, u)[1])

    def leacock(self, t, u):
        return 1 - math.log(self.depth_and_length(t, u)[1] + 1) / math.log(
            2 * max(map(self.depth, self.terms)) + 1
        )

    def gene_jaccard(self, t, u):
        return len(self.genes_below[t] & self.genes_below[u]) / len(self.genes_below[t] | self.genes_below[u])

    def kappa(self, t, u):
        a, b, n = self.genes_below[t], self.genes_below[u], self.all_genes
        observed = 1 - len(a ^ b) / n
        expected = (len(a) * len(b) + (n - len(a)) * (n - len(b))) / n**2
        return ratio(observed - expected, 1 - expected, t == u)

    def fussimeg(self, t, u, alpha=0.5, beta=0.5):
        ic = {x: value / self.top_ic for x, value in self.ic.items()} | {TOP: 0}
        links = {
            x: len(self.parents[x]) + len(self.children[x]) + (self.root == TOP and x in self.roots)
            for x in self.terms
        }

        def cost(child, parent):
            d = 2 + self.depth(parent, min)
            density = (1 - beta) * mean(list(links.values())) / links.get(parent, len(self.roots)) + beta
            return ((d + 1) / d) ** alpha * density * (ic[child] - ic[parent])

        subsumer = (self.common(t, u) or [TOP])[-1]
        total = sum(
            min(
                (len(p), sum(itertools.starmap(cost, itertools.pairwise(p))))
                for p in self.paths_to(term, subsumer)
            )[1]
            for term in (t, u)
        )
        return (1 - min(1, total)) * ic[t] * ic[u]

    TCSS_CUTOFF = 0.8

    @cached_property
    def tcss_scores(self):
        rarity = {t: -math.log10(sum(x in self.ic for x in self.below(t)) / len(self.ic)) for t in self.ic}
        passed = {t for t in rarity if rarity[t] <= self.TCSS_CUTOFF}
        heads = {
            t
            for t in passed
            if not any(
                p in passed and rarity[p] > 0 and rarity[t] / rarity[p] <= 1.2 for p in self.parents[t]
            )
        }
        clusters = [
            {
                t
                for t in self.ic
                if head in self.anc[t]
                and not any(low != head and head in self.anc[low] for low in heads & self.anc[t])
            }
            for head in heads
        ] + [{t for t in self.ic if not heads & self.anc[t]}]
        return {
            t: max(ratio(self.ic[t], max(map(self.ic.get, c)), False) for c in clusters if t in c)
            for t in self.ic
        }

    def tcss(self, t, u):
        upper = [x for x in (t, u) if x in self.common(t, u)]
        return max((self.tcss_scores[x] for x in upper or self.common(t, u)), default=0.0)

    @cached_property
    def kernels(self, m=7):
        nodes = [t for t in self.terms if self.genes_below[t]] + [TOP] * (self.root == TOP)
        position = {t: i for i, t in enumerate(nodes)}
        w = np.zeros((len(nodes), len(nodes)))
        for child in nodes:
            for parent in {path[1] for path in self.paths.get(child, []) if len(path) > 1}:
                direct = sum(parent in terms for terms in self.terms_of.values())
                w[position[child], position[parent]] = 1 / (1 + direct + len(self.genes_below[child]))
        w = (w + w.T) / w.max()
        d, identity = w.sum(axis=1), np.eye(len(nodes))
        laplacian, centring = np.diag(d) - w, identity - 1 / len(nodes)
        q = (identity - w / d[:, None]).T @ (identity - w / d[:, None])
        return position, {
            "kernel-laplacian": np.linalg.pinv(laplacian, rcond=1e-12),
            "kernel-power": np.linalg.matrix_power(w / np.sqrt(np.outer(d, d)), 2 * m),
            "kernel-lle": centring @ (np.linalg.eigvalsh(q).max() * identity - q) @ centring,
            "kernel-exp": scipy.linalg.expm(-m * laplacian),
        }

    # Genes

    def closure(self, terms):
        return set().union(*(self.anc[t] for t in terms))

    def by_closures(self, measure, g, h):
        if not g or not h:
            return math.nan
        a, b = self.closure(g), self.closure(h)
        if measure == "dot":
            return sum(self.ic[x] ** 2 for x in a & b)
        if measure == "simgic":
            return ratio(sum(map(self.ic.get, a & b)), sum(map(self.ic.get, a | b)), g == h)
        if measure == "simui":
            return len(a & b) / len(a | b)
        return ratio(len(a & b - {self.root}), min(len(a - {self.root}), len(b - {self.root})), g == h)

    def shared_parts(self, g, h):
        """For each term that both have, whether as their own (1) or by inheritance (1/4)."""
        return {
            x: (1 if x in g else 0.25) * (1 if x in h else 0.25) for x in self.closure(g) & self.closure(h)
        }

    def relatedness(self, g, h):
        """This branch's part."""
        if not g or not h:
            return math.nan
        parts = self.shared_parts(g, h)
        total = sum(parts[x] / max(1, len(self.genes_below[x])) ** 0.5 for x in parts if x != self.root)
        return total / (len(g) * len(h)) ** 0.25

    def query_relatedness(self, query, h):
        if not query or not h:
            return math.nan
        return sum(part * self.ic[x] for x, part in self.shared_parts(query, h).items()) / len(h) ** 0.1

    def particularity(self, g, h, information):
        a, b = self.closure(g), self.closure(h)

        def most_specific(terms):
            return [t for t in terms if not self.children[t] & terms]

        own = sum(
            max(0, information(t) - max(map(information, self.anc[t] & b), default=0))
            for t in most_specific(a - b)
        )
        return own / (own + sum(map(information, most_specific(a & b)))) if own else 0.0


def combine(combiner, scores):
    """From the m x n scores of two genes' terms, or of two sets' genes."""
    if scores.size == 0:
        return math.nan
    r, k = scores.max(axis=1), scores.max(axis=0)
    if combiner.startswith("oa"):
        wide = (scores if len(r) <= len(k) else scores.T).tolist()
        best = max(
            sum(map(list.__getitem__, wide, columns))
            for columns in itertools.permutations(range(len(wide[0])), len(wide))
        )
        return best if combiner == "oa-sum" else best / max(scores.shape)
    return {
        "bma": (r.sum() + k.sum()) / (len(r) + len(k)),
        "funsim-avg": (r.mean() + k.mean()) / 2,
        "funsim-max": max(r.mean(), k.mean()),
        "max": scores.max(),
        "mean": scores.mean(),
        "hausdorff": math.exp(min(r.min(), k.min()) - 1),
    }[combiner]


def table(items, score):
    return np.array([[score(a, b) for b in items] for a in items], dtype=float)


def combined(combiner, scores, sets):
    """`sets` hold positions in the square `scores`."""
    return table(sets, lambda a, b: combine(combiner, scores[np.ix_(a, b)]))


def principal_components(rows):
    """Coordinates on enough components for 95% of the variance, and each one's share."""
    centred = rows - rows.mean(axis=0)
    _, singular, axes = np.linalg.svd(centred, full_matrices=False)
    shares = singular**2 / (singular**2).sum()
    count = max(2, int(np.searchsorted(np.cumsum(shares), 0.95)) + 1)
    return centred @ axes[:count].T, shares[:count]

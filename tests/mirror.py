"""A stand-in for GO's download site, on loopback. Tests download from nothing else."""

import gzip
import http.server
import threading

OBO = b"""format-version: 1.2
data-version: releases/2026-09-01
ontology: go

[Term]
id: GO:1

[Term]
id: GO:2
is_a: GO:1

[Term]
id: GO:3
is_a: GO:2
"""


def gaf_of(rows, taxon):
    """Each row has a database, an ID, a symbol, a term and a type."""
    lines = [
        f"{database}\t{own}\t{symbol}\tenables\t{term}\tref\tIDA\t\tP\t\t\t{kind}\ttaxon:{taxon}\t20260101\tGO\n"
        for database, own, symbol, term, kind in rows
    ]
    return gzip.compress(("!gaf-version: 2.2\n" + "".join(lines)).encode())


def gaf(*rows):
    return gaf_of([("MGI", f"MGI:{gene}", gene, term, "gene") for gene, term in rows], 10090)


GAF = gaf(("Trp53", "GO:2"), ("Brca1", "GO:3"))
HUMAN_GAF = gaf_of(
    [
        ("UniProtKB", "P04637", "TP53", "GO:2", "protein"),
        ("UniProtKB", "P42771", "CDKN2A", "GO:2", "protein"),
        ("UniProtKB", "Q8N726", "CDKN2A", "GO:3", "protein"),
        ("RNAcentral", "URS0000000001_9606", "URS0000000001_9606", "GO:3", "rRNA"),
        ("ComplexPortal", "CPX-1", "a_complex", "GO:3", "protein_complex"),
    ],
    9606,
)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        """A file is bytes, a status, {status: Retry-After}, an address to redirect to, (bytes, stated length), or a list
        of these in turn."""
        self.server.requests.append((self.path, self.headers["User-Agent"]))
        answer = self.server.files.get(self.path, 404)
        if isinstance(answer, list):
            answer = answer.pop(0)
        if isinstance(answer, dict):
            ((status, wait),) = answer.items()
            self.send_response(status)
            self.send_header("Retry-After", wait)
            return self.end_headers()
        if isinstance(answer, int):
            return self.send_error(answer)
        self.send_response(302 if isinstance(answer, str) else 200)
        if isinstance(answer, str):
            self.send_header("Location", answer)
            answer = b""
        body, length = answer if isinstance(answer, tuple) else (answer, len(answer))
        if length is not None:
            self.send_header("Content-Length", length)
        self.end_headers()
        return self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


class Mirror(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.files = {
            "/metadata/date.txt": b"2026-09-15\n",
            "/metadata/release-archive-doi.json": b'{"doi": "10.5281/zenodo.1"}',
            "/ontology/go-basic.obo": OBO,
            "/annotations/gaf/HUMAN-uniprot.gaf.gz": HUMAN_GAF,
            "/annotations/gaf/MOUSE-mod.gaf.gz": GAF,
            "/2024-01-17/ontology/go-basic.obo": OBO,
            "/2024-01-17/annotations/goa_human.gaf.gz": GAF,
        }
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

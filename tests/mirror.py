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


def gaf(*rows):
    lines = [
        f"MGI\tMGI:{gene}\t{gene}\tenables\t{term}\tref\tIDA\t\tP\t\t\tgene\ttaxon:10090\t20260101\tMGI\n"
        for gene, term in rows
    ]
    return gzip.compress(("!gaf-version: 2.2\n" + "".join(lines)).encode())


GAF = gaf(("Trp53", "GO:2"), ("Brca1", "GO:3"))


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        """A file is bytes, a status, an address to redirect to, (bytes, stated length), or a list of these in turn."""
        self.server.requests.append((self.path, self.headers["User-Agent"]))
        answer = self.server.files.get(self.path, 404)
        if isinstance(answer, list):
            answer = answer.pop(0)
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

    def log_message(self, *arguments):
        pass


class Mirror(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.files = {
            "/ontology/go-basic.obo": OBO,
            "/annotations/gaf/MOUSE-mod.gaf.gz": GAF,
            "/2024-01-17/ontology/go-basic.obo": OBO,
            "/2024-01-17/annotations/goa_human.gaf.gz": GAF,
        }
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

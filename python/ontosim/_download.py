"""The HTTP client that the core fetches with."""

from collections.abc import Callable


def download(
    url: str, user_agent: str, path: str, patience: int, progress: Callable[[float], bool]
) -> tuple[int, str]:
    """The HTTP status, or 0 and the reason."""
    # Imported here, since they take longer to load than a small job takes to run.
    import http.client
    import urllib.error
    import urllib.request as http_only

    # The usual opener would also follow a redirect to FTP.
    opener = http_only.OpenerDirector()
    for handler in (
        http_only.ProxyHandler,
        http_only.HTTPHandler,
        http_only.HTTPSHandler,
        http_only.HTTPRedirectHandler,
        http_only.HTTPErrorProcessor,
        http_only.HTTPDefaultErrorHandler,
        http_only.UnknownHandler,
    ):
        opener.add_handler(handler())
    try:
        with (
            opener.open(
                http_only.Request(url, headers={"User-Agent": user_agent}), timeout=patience
            ) as reply,
            open(path, "wb") as body,
        ):
            total = reply.length or 0
            while (chunk := reply.read1(1 << 20)) and progress(body.tell() / total if total else 0):
                body.write(chunk)
            return (reply.status, "") if body.tell() >= total else (0, "the body is cut off")
    except urllib.error.HTTPError as error:
        error.close()
        return error.code, ""
    except (OSError, ValueError, http.client.HTTPException) as error:
        return 0, str(error)

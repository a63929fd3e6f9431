"""The HTTP client that the core fetches with."""

from collections.abc import Callable


def _seconds_until(retry_after: str) -> int:
    """RFC 9110, section 10.2.3: the header holds seconds or a date."""
    import email.utils
    import time

    if retry_after.isdecimal():
        return min(int(retry_after), 2**31 - 1)
    date = email.utils.parsedate_tz(retry_after)
    return max(0, int(email.utils.mktime_tz(date) - time.time())) if date else 0


def download(
    url: str, user_agent: str, path: str, timeout: int, progress: Callable[[float], bool]
) -> tuple[int, str, int]:
    """The HTTP status, or 0 and the reason; and the seconds that the server asks to wait."""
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
            opener.open(http_only.Request(url, headers={"User-Agent": user_agent}), timeout=timeout) as reply,
            open(path, "wb") as body,
        ):
            total = reply.length or 0
            while (chunk := reply.read1(1 << 20)) and progress(body.tell() / total if total else 0):
                body.write(chunk)
            return (reply.status, "", 0) if body.tell() >= total else (0, "the body is cut off", 0)
    except urllib.error.HTTPError as error:
        error.close()
        return error.code, "", _seconds_until(error.headers.get("Retry-After", "").strip())
    except (OSError, ValueError, http.client.HTTPException) as error:
        # For https, http.client gives a proxy's refusal only in words.
        return 407 if "Tunnel connection failed: 407" in str(error) else 0, str(error), 0

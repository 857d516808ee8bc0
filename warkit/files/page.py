"""One self-contained HTML file that runs a view with no Python and no network."""

import json
from collections.abc import Sequence
from hashlib import blake2b
from html import escape

from ..teaching.library import Json
from .bundles import read_bundle

# The policy forbids every request, so nothing that a pupil does can leave the device.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{title}</title>
<body style="margin:0">
<main><div id="warkit-view" data-page></div><noscript>{needs_script}</noscript></main>
<script type="application/json" id="warkit-content">{content}</script>
<script>{bundle}
warkit.page(
  document.getElementById("warkit-view"),
  JSON.parse(document.getElementById("warkit-content").textContent),
);
</script>
</html>
"""


def render_page(bundle: str, deals: Sequence[Json]) -> str:
    packed = json.dumps(deals, separators=(",", ":"))
    key = f"warkit:{blake2b(packed.encode(), digest_size=8).hexdigest()}"
    words = deals[0]["words"]
    return _PAGE.format(
        language=deals[0]["language"],
        title=escape(words["title"]),
        needs_script=escape(words["needs_script"]),
        # With no "<" left in it, no name or label can close the script element.
        content=f'{{"key":"{key}","deals":{packed}}}'.replace("<", "\\u003c"),
        bundle=read_bundle(bundle),
    )

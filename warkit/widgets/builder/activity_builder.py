"""A form around a live preview, which hands back a file and the Python that makes it."""

from html import escape

import ipywidgets as widgets

from ...engine.chance import game_number
from ...engine.errors import explains_options
from ..activity import Activity
from ..downloads import download_link
from .form import Form
from .recipe import DEALS, FILE_NAME, FormError, activity_call, as_code, blaming, deck_field

_CODE = (
    "<details><summary>The same in Python</summary>"
    '<pre style="line-height:1.4;white-space:pre-wrap;user-select:all">{}</pre></details>'
)
_OUT_OF_DATE = "<p>The preview is of your last settings that worked. See the note above.</p>"


class ActivityBuilder(widgets.VBox):  # type: ignore[misc]
    """Set up an activity with no code.

    activity: the widget in the preview.
    code:     the lines of Python that make the same thing.
    """

    @explains_options
    def __init__(self, *, seed: int | None = None) -> None:
        self.activity: Activity | None = None
        self.code = ""
        self._form = Form(game_number(seed), self._update)
        self._handout = widgets.HTML()
        self._ready_handout = ""
        self._preview = widgets.VBox()
        super().__init__([self._form.widget, self._handout, self._preview])
        self._form.start()

    def _update(self) -> None:
        values = self._form.values
        try:
            call = activity_call(values)
            if as_code(call) != self.code:
                with blaming(deck_field(values)):
                    self._adopt(call.make(), as_code(call))
        except FormError as mistake:
            self._form.show_mistake(mistake.field, str(mistake))
            self._handout.value = _OUT_OF_DATE
        else:
            self._form.show_mistake(None)
            self._handout.value = self._ready_handout

    def _adopt(self, activity: Activity, code: str) -> None:
        link = download_link("Download the activity", FILE_NAME, "text/html", activity._page(DEALS))
        self._ready_handout = link + _CODE.format(escape(code))
        self._preview.children = [activity]
        # Closing frees the earlier preview's bundle and content, in Python and in the browser.
        if self.activity is not None:
            self.activity.close()
        self.activity, self.code = activity, code

    def __repr__(self) -> str:
        return f"<ActivityBuilder of {self.activity!r}>"

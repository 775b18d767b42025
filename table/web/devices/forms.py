import re

from django import forms

from table.models import codes
from table.web.common.converters import CodeConverter
from table.web.common.forms import Box, Form

NOT_A_LINK = "That is not a link to your games. Copy the whole link from the other device."


class PasteForm(Form):
    link = Box(
        label="The link from your other device",
        widget=forms.TextInput(
            {
                "id": "link",
                "inputmode": "url",
                "autocomplete": "off",
                "autocapitalize": "none",
                "required": True,
            }
        ),
        error_messages={"required": "The box is empty: paste the link first."},
    )

    def clean_link(self) -> str:
        """The link's code, whatever words were pasted around it. The code alone will do."""
        *before, rest = re.split(r"(?i)devices/\s*link/", self.cleaned_data["link"])
        code = CodeConverter().to_python(rest)
        if len(code) < codes.LENGTH or (len(code) > codes.LENGTH and not before):
            raise forms.ValidationError(NOT_A_LINK)
        return code[: codes.LENGTH]

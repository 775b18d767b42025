from django import forms

from table.web.common.forms import Box, Form, Once

LONGEST_MESSAGE = 4000


class FeedbackForm(Form):
    once = Once()
    message = Box(
        label=f"Your message, up to {LONGEST_MESSAGE:,} characters",
        widget=forms.Textarea(
            {
                "id": "message",
                "rows": 7,
                "required": True,
                "aria-describedby": "anonymous",
                "data-longest": LONGEST_MESSAGE,
            }
        ),
        error_messages={"required": "The box is empty: write a message first."},
    )
    # Hidden from people, so only a robot fills it in.
    website = Box(
        label="Leave this empty",
        required=False,
        widget=forms.TextInput({"id": "website", "tabindex": -1, "autocomplete": "off"}),
    )

    def clean_message(self) -> str:
        text: str = self.cleaned_data["message"].replace("\r\n", "\n")
        if len(text) > LONGEST_MESSAGE:
            raise forms.ValidationError(
                f"It has {len(text):,} characters, and the limit is {LONGEST_MESSAGE:,}."
            )
        return text

    def clean_website(self) -> str:
        if self.cleaned_data["website"]:
            raise forms.ValidationError(
                "A field that should stay empty was filled in. Send it again."
            )
        return ""

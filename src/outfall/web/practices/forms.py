from outfall.web.files.forms import FilesField
from outfall.web.files.models import StoredFile
from outfall.web.ui.fields import DateField, LineField, TextField
from outfall.web.ui.forms import EditForm, Form


class PracticeForm(EditForm):
    activity = LineField(label="Activity or facility", help_text="Such as “Vehicle repair” or “Storing road salt”.")
    requirement = TextField(max_length=2000, rows=5, help_text="What must be done, as a letter should put it.")
    adopted_on = DateField(label="Date adopted")
    adopted_by = LineField(label="Adopted by", help_text="The board or official that adopted it.")
    document = FilesField(
        label="The document as adopted",
        multiple=False,
        required=False,
        help_text="Such as the regulation or the minutes.",
    )

    def clean_document(self) -> StoredFile | None:
        files: list[StoredFile] = self.cleaned_data["document"]
        return next(iter(files), None)


class RetireForm(Form):
    retired_on = DateField(label="No longer in force from")
    reason = LineField(max_length=300, help_text="Such as the vote that repealed it, or what replaces it.")

"""What a person is shown and offered, as plain data with its wording. Front ends only draw it."""

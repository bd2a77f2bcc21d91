"""The store of cases: what happened, what each analysis said, and what the clinician decided."""

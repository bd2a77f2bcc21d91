"""The words that a record is filled in with, and the labels of its fields."""

SITES = (
    "Terminal ileum",
    "Ileocaecal valve",
    "Caecum",
    "Ascending colon",
    "Hepatic flexure",
    "Transverse colon",
    "Splenic flexure",
    "Descending colon",
    "Sigmoid colon",
    "Rectum",
    "Anastomosis",
)
PARIS_CLASSES = (
    "0-Ip",
    "0-Isp",
    "0-Is",
    "0-IIa",
    "0-IIb",
    "0-IIc",
    "0-IIa+IIc",
    "0-IIa+Is",
    "0-III",
)
OPTICAL_DIAGNOSES = (
    "Adenoma",
    "Sessile serrated lesion",
    "Hyperplastic",
    "Suspected cancer",
    "Other",
    "Uncertain",
)
RESECTIONS = (
    "Cold snare",
    "Hot snare",
    "Cold forceps",
    "EMR, en bloc",
    "EMR, piecemeal",
    "ESD",
    "Biopsy only",
    "Not resected",
)
RETRIEVALS = ("Retrieved", "Partly retrieved", "Not retrieved", "Discarded")
ADENOMAS = ("Tubular adenoma", "Tubulovillous adenoma", "Villous adenoma")
HISTOLOGIES = (
    *ADENOMAS,
    "Sessile serrated lesion",
    "Traditional serrated adenoma",
    "Hyperplastic polyp",
    "Adenocarcinoma",
    "Inflammatory polyp",
    "Normal mucosa",
    "Other",
)
DYSPLASIA_GRADES = ("None", "Low grade", "High grade")

INDICATIONS = (
    "Screening",
    "Positive stool test",
    "Surveillance",
    "Symptoms",
    "Inflammatory bowel disease",
    "Planned therapy",
    "Emergency",
    "Other",
)
AGE_BANDS = ("Under 50", "50 or over")
EXTENTS = tuple(site for site in SITES if site != "Ileocaecal valve")
COMPLETE_EXTENTS = ("Terminal ileum", "Caecum")
REASONS_NOT_FURTHER = (
    "Inadequate preparation",
    "Looping",
    "Discomfort",
    "Stricture or obstruction",
    "Severe colitis",
    "Complication",
    "Not intended",
)
SEDATIONS = ("None", "Nitrous oxide", "Conscious sedation", "Deep sedation", "General anaesthesia")
COMPLICATIONS = ("None", "Bleeding", "Perforation", "Cardiorespiratory event", "Reversal agent")
FOLLOW_UPS = (
    "None",
    "Await histology",
    "Return to screening",
    "Repeat the colonoscopy",
    "Surveillance in 1 year",
    "Surveillance in 3 years",
    "Surveillance in 5 years",
)

PHOTO_LABELS = (
    "Appendix orifice",
    "Ileocaecal valve",
    "Terminal ileum",
    "Rectal retroflexion",
    "Polyp before resection",
    "Polyp after resection",
)
BOSTON_SEGMENTS = ("Right", "Transverse", "Left")
BOSTON_DESCRIPTIONS = (  # By score.
    "Solid stool hides the mucosa",
    "Only part of the mucosa is seen",
    "Seen well, with a little residue",
    "All seen well, with no residue",
)

# By the names of their fields in a Case and a Finding, in the order of a report.
PROCEDURE_LABELS = {
    "case_id": "Case ID",
    "endoscopist": "Endoscopist",
    "age_band": "Age",
    "indication": "Indication",
    "sedation": "Sedation",
    "extent": "Extent reached",
    "why_not_further": "Why not further",
    "complications": "Complications",
    "follow_up": "Follow-up",
}
POLYP_LABELS = {
    "site": "Site",
    "size_mm": "Size",
    "paris": "Paris class",
    "optical_diagnosis": "Optical diagnosis",
    "resection": "Resection",
    "retrieval": "Retrieval",
    "pot": "Pot",
    "histology": "Histology",
    "dysplasia": "Dysplasia",
    "note": "Note",
}

ladder_add_suite(common FOLDERS . LIBRARIES Ladder::utf8proc LABELS threaded)

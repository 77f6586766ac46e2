#pragma once

// The readers and writers that a front end calls as they are.
#include "formats/annif.h"
#include "formats/corpus_checks.h"
#include "formats/csv_output.h"
#include "formats/file_kind.h"
#include "formats/page_text.h"
#include "formats/reading_choices.h"
#include "formats/site_manifest.h"
#include "labels/chains.h"
#include "text/given_features.h"

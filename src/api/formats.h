#pragma once

// The readers and writers that a front end calls as they are.
#include "formats/annif.h"
#include "formats/corpus_checks.h"
#include "formats/csv_output.h"
#include "formats/file_kind.h"
#include "formats/page_text.h"
#include "formats/reading_choices.h"
#include "formats/scheme_file.h"
#include "formats/site_manifest.h"
#include "formats/skos/rdf_elements.h"
#include "formats/skos/skos_taxonomy.h"
#include "formats/sorted_paths.h"
#include "formats/xlsx_output.h"
#include "formats/zip_layout.h"
#include "labels/chains.h"
#include "text/given_features.h"

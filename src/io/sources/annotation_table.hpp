// Any table with a column of genes and terms in other columns: the output of annotation pipelines, exports
// of databases, gene sets, and what people write themselves.
#pragma once

#include "io/sources/table_plan.hpp"
#include "model/genes_builder.hpp"

namespace ontosim {

void read_annotation_table(const TablePlan& plan, const TableOptions& options, GeneSink& genes, Notes& notes);

/// Each transcript or protein with its gene, from a table of two columns in either order.
void read_gene_map(const Frame& frame, GenesBuilder& genes);

}  // namespace ontosim

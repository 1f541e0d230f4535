#pragma once

namespace poolbench {

class Database;

/// Creates the tables, or applies the migrations that the file lacks. Throws InputError if it
/// belongs to another program or to a newer version.
void migrateSchema(Database& database);

}  // namespace poolbench

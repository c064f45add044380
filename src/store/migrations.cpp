#include "migrations.hpp"

#include <string>

namespace gomoku::sqlite {

std::int64_t format_of(Connection& connection) {
    return connection.number("PRAGMA user_version");
}

void migrate(Connection& connection, std::span<const Migration> migrations) {
    for (auto format = format_of(connection); format < std::ssize(migrations); ++format) {
        Transaction transaction(connection);
        migrations[format](connection);
        connection.execute(("PRAGMA user_version = " + std::to_string(format + 1)).c_str());
        transaction.commit();
    }
}

}  // namespace gomoku::sqlite

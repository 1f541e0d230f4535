#pragma once

#include <QDir>
#include <optional>

#include "core/dataset/listing.h"

// One importer for each benchmark that is more than class folders, and what they share.
// An importer returns nothing unless its benchmark is in the folder.
namespace poolbench {

std::optional<Listing> importIndoor67(const QDir& folder, const Job& job);
std::optional<Listing> importSun397(const QDir& folder, const Job& job);
std::optional<Listing> importBird6(const QDir& folder, const Job& job);
std::optional<Listing> importButterfly7(const QDir& folder, const Job& job);
std::optional<Listing> importBird200(const QDir& folder, const Job& job);
std::optional<Listing> importFlower17(const QDir& folder, const Job& job);
std::optional<Listing> importFlower102(const QDir& folder, const Job& job);
std::optional<Listing> importPet37(const QDir& folder, const Job& job);
std::optional<Listing> importDog120(const QDir& folder, const Job& job);
std::optional<Listing> importCaltech101(const QDir& folder, const Job& job);
std::optional<Listing> importCaltech256(const QDir& folder, const Job& job);
std::optional<Listing> importVoc(const QDir& folder, const Job& job);
std::optional<Listing> importAircraft(const QDir& folder, const Job& job);

/// An empty listing with the benchmark's name and the paper's protocol.
Listing benchmarkListing(const QDir& root, const QString& benchmark);

/// The first of `places`, relative to `folder`, that holds `name`.
std::optional<QDir> placeHolding(const QDir& folder, const QStringList& places,
                                 const QString& name);

/// Adds the `images` under `prefix`, each with the folders between as its class.
void addByFolder(Listing& listing, const QString& prefix, const QStringList& images);

/// Gives a role to an image that a list names from `prefix` on. It is added if it was not found,
/// so that the audit reports it.
void assignListed(Listing& listing, const QString& prefix, QString listed, Role role,
                  int split = 0);

}  // namespace poolbench

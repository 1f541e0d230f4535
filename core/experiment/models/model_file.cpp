#include <QFile>

#include "core/cache/archive.h"
#include "core/compute/atomic_file.h"
#include "core/experiment/features/stage_options.h"
#include "core/experiment/models/model_data.h"
#include "core/experiment/resolution.h"

namespace poolbench {
namespace {

constexpr std::array<char, 16> kModelMagic{"Poolbench model"};
constexpr std::uint32_t kModelVersion = 1;

struct ModelHeader {
  std::array<char, 16> magic = kModelMagic;
  std::uint64_t version = kModelVersion;
  Digest checksum{};  ///< Of all that follows.
};

/// Sample, with its members in an order that the format fixes.
struct StoredSample : Sample {
  static auto fields(auto& self) {
    return std::tie(self.path, self.labels, self.ignoredLabels, self.group, self.box, self.parts,
                    self.content, self.picture, self.size, self.colour);
  }
};

/// What a model holds beside its arrays.
struct ModelFacts {
  std::vector<QString> keys, values, classes, partNames;
  QString root;
  bool multiLabel = false;
  std::int32_t whiteLevel = 0;
  std::vector<StoredSample> samples;

  static auto fields(auto& self) {
    return std::tie(self.keys, self.values, self.classes, self.partNames, self.root,
                    self.multiLabel, self.whiteLevel, self.samples);
  }
};

auto arraysOf(auto& model) {
  return std::tie(model.channels, model.vocabularies, model.weights, model.supportVectors,
                  model.biases, model.converged);
}

bool isSound(const Range& range, Eigen::Index length) {
  return length > 0 && range.centre.size() == length && range.reach.size() == length &&
         range.centre.allFinite() && range.reach.allFinite() && range.reach.minCoeff() > 0;
}

bool isSound(const Vocabulary& vocabulary, ChannelId channel, Encoding method) {
  const Eigen::Index length = vocabulary.range.centre.size();
  const Eigen::Index words = vocabulary.words.rows();
  if (channel.kind < Channel::Sift || channel.kind > Channel::Maps ||
      !isSound(vocabulary.range, length))
    return false;
  if (channel.kind != Channel::Maps && vocabulary.inputLength() != descriptorLength(channel.kind))
    return false;
  if (const std::optional<Pca>& pca = vocabulary.reduction.pca) {
    const bool fits =
        pca->basis.rows() + (vocabulary.reduction.appendsPosition ? 2 : 0) == length &&
        pca->mean.size() == pca->basis.cols();
    if (!fits || !isSound(pca->range, pca->basis.cols()) || !pca->basis.allFinite() ||
        !pca->mean.allFinite())
      return false;
  }
  if (method == Encoding::None) return true;
  if (words < 1 || words > UINT16_MAX || vocabulary.words.cols() != length ||
      !vocabulary.words.allFinite())
    return false;
  const RowVector& reach = vocabulary.range.reach;
  const Matrix distances = (vocabulary.words.rowwise() - vocabulary.range.centre).cwiseAbs();
  if (method != Encoding::Sparse &&
      (distances.colwise().maxCoeff().array() > 1e4F * reach.maxCoeff()).any())
    return false;
  if (method != Encoding::Fisher) return std::isfinite(vocabulary.distortion);
  const Matrix& variances = vocabulary.variances;
  return variances.rows() == words && variances.cols() == length &&
         vocabulary.priors.size() == words && variances.allFinite() &&
         vocabulary.priors.allFinite() && vocabulary.priors.minCoeff() > 1e-12F &&
         (variances.colwise().minCoeff().array() >= (reach / 512).array().square()).all();
}

/// The checksum finds damage; this keeps a file that was written wrongly from being used at all.
bool isSound(const ModelData& model) {
  const Eigen::Index classes = model.trainedOn.classes.size();
  if (model.channels.empty() || model.channels.size() != model.vocabularies.size() || classes < 2)
    return false;
  for (std::size_t at = 0; at < model.channels.size(); ++at) {
    if (model.channels[at].group < 0 || model.channels[at].group >= groupCount(model.settings))
      return false;
    if (!isSound(model.vocabularies[at], model.channels[at],
                 encodingOptionsOf(model.settings).method))
      return false;
  }
  for (const Sample& sample : model.trainedOn.samples) {
    const auto unknown = [&](int label) { return label < 0 || label >= classes; };
    if (std::ranges::any_of(sample.labels, unknown) ||
        std::ranges::any_of(sample.ignoredLabels, unknown))
      return false;
  }
  const Design design = model.design();
  const std::int64_t length = model.featurizerFor(model.trainedOn).binLength() * design.bins.size();
  const bool fits = design.kernel == KernelType::Linear
                        ? model.weights.cols() == length
                        : model.supportVectors.cols() == length &&
                              model.weights.cols() == model.supportVectors.rows();
  return fits && model.weights.rows() == classes && model.biases.size() == classes &&
         model.weights.allFinite() && model.supportVectors.allFinite() && model.biases.allFinite();
}

std::shared_ptr<ModelData> parseModel(QByteArrayView payload) {
  auto model = std::make_shared<ModelData>();
  ModelFacts facts;
  ArchiveReader reader(payload);
  reader.read(facts);
  std::apply([&](auto&... array) { (reader.read(array), ...); }, arraysOf(*model));
  if (!reader.complete() || facts.keys.size() != facts.values.size()) return nullptr;
  Dataset& dataset = model->trainedOn;
  dataset.classes = {facts.classes.begin(), facts.classes.end()};
  dataset.partNames = {facts.partNames.begin(), facts.partNames.end()};
  dataset.root = facts.root;
  dataset.multiLabel = facts.multiLabel;
  dataset.whiteLevel = facts.whiteLevel;
  dataset.samples.assign(facts.samples.begin(), facts.samples.end());
  for (std::size_t at = 0; at < facts.keys.size(); ++at)
    model->settings.set(facts.keys[at], facts.values[at]);
  resolveByEncoding(model->settings);
  return isSound(*model) ? model : nullptr;
}

}  // namespace

Model Model::load(const QString& path) {
  QFile file(path);
  try {
    if (!file.open(QIODevice::ReadOnly)) throw InputError(file.errorString());
    const std::optional header = fromBytes<ModelHeader>(file.read(sizeof(ModelHeader)));
    if (!header || header->magic != kModelMagic)
      throw InputError(Text::tr("it is not a Poolbench model."));
    if (header->version > kModelVersion) {
      throw InputError(
          Text::tr("a newer version of Poolbench wrote it (format %1; this version reads %2).")
              .arg(header->version)
              .arg(kModelVersion));
    }
    const QByteArray payload = file.readAll();
    const auto model = Digest::of(payload) == header->checksum ? parseModel(payload) : nullptr;
    if (!model) throw InputError(Text::tr("it is damaged or incomplete."));
    return Model(model);
  } catch (const InputError& cause) {
    throw InputError(Text::tr("Cannot open the model %1: %2").arg(path, cause.message()));
  }
}

void Model::requireReplaceable(const QString& path) {
  QFile file(path);
  if (file.size() == 0) return;
  const QByteArray magic(kModelMagic.data(), kModelMagic.size());
  if (file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic) return;
  throw InputError(
      Text::tr("%1 is not a Poolbench model, so no model replaces it. Choose another name.")
          .arg(path));
}

void Model::save(const QString& path) const {
  requireReplaceable(path);
  const Dataset& dataset = data_->trainedOn;
  ModelFacts facts{{},
                   {},
                   {dataset.classes.begin(), dataset.classes.end()},
                   {dataset.partNames.begin(), dataset.partNames.end()},
                   dataset.root,
                   dataset.multiLabel,
                   dataset.whiteLevel,
                   {}};
  for (const auto& [key, value] : data_->settings.values()) {
    facts.keys.push_back(key);
    facts.values.push_back(value);
  }
  for (const Sample& sample : dataset.samples) facts.samples.push_back({sample});
  ArchiveWriter writer;
  writer.write(facts);
  std::apply([&](const auto&... array) { (writer.write(array), ...); }, arraysOf(*data_));
  writeAtomically(path, [&](QIODevice& file) {
    return file.write(toBytes(ModelHeader{.checksum = Digest::of(writer.bytes)})) > 0 &&
           file.write(writer.bytes) > 0;
  });
}

}  // namespace poolbench

#include "tests/app/program.h"

namespace poolbench::testing {

/// What `encode` and `kernel` write, as NumPy, LIBLINEAR and LIBSVM themselves read it.
class MatrixFilesTest : public QObject {
  Q_OBJECT

  Program program_;
  const QString settings_ = " scenes --config small.toml --set classifier.cost=10 ";

  bool has(const QString& tool, const QStringList& arguments = {}) const {
    return program_.runOther(tool, arguments).status == (arguments.isEmpty() ? 1 : 0);
  }

 private slots:
  void initTestCase() {
    VERIFY_DONE(program_.run("train" + settings_ + "--split 1 --out m.model"));
    for (const QString format : {"npy", "svm"}) {
      VERIFY_DONE(program_.run("encode m.model scenes --out all." + format));
      VERIFY_DONE(
          program_.run("kernel" + settings_ + "--out train." + format + " --test test." + format));
    }
  }

  void numpyFindsTheKernelInTheFeatures() {
    if (!has("/usr/bin/python3", {"-c", "import numpy"})) QSKIP("There is no NumPy");
    VERIFY_DONE(program_.runOther("/usr/bin/python3", {"-c", R"(
import csv
import numpy as np
x = np.load('all.npy')
rows = {row['path']: i for i, row in enumerate(csv.DictReader(open('all.npy.csv')))}
train, test = ([rows['scenes/' + row['path']] for row in csv.DictReader(open(name + '.npy.csv'))]
               for name in ('train', 'test'))
assert len(x) == 32 and len(train) == len(test) == 16
np.testing.assert_allclose(np.linalg.norm(x, axis=1), 100, rtol=1e-3)
np.testing.assert_allclose(np.load('test.npy'), x[test] @ x[train].T, atol=1)
for vector, line in zip(x, open('all.svm')):
    assert [np.float32(pair.split(':')[1]) for pair in line.split()[1:]] == list(vector[vector != 0])
)"}));
  }

  void liblinearLearnsTheFeatures() {
    if (!has("liblinear-train")) QSKIP("There is no liblinear-train");
    VERIFY_DONE(program_.runOther("liblinear-train", {"all.svm", "linear"}));
    QVERIFY(program_.read("linear").contains("nr_class 4"));
    QVERIFY(program_.runOther("liblinear-predict", {"all.svm", "linear", "labels"})
                .out.contains("(32/32)"));
  }

  void libsvmLearnsTheKernel() {
    if (!has("svm-train")) QSKIP("There is no svm-train");
    VERIFY_DONE(program_.runOther("svm-train", {"-t", "4", "train.svm", "dual"}));
    const QString scored = program_.runOther("svm-predict", {"test.svm", "dual", "labels"}).out;
    QVERIFY2(scored.section('(', 1).section('/', 0, 0).toInt() >= 9, qPrintable(scored));
  }

  void aDatasetBringsItsLabels() {
    program_.write("list.csv", ("path,label\n" + program_.images().first() + ",unknown\n" +
                                program_.images().at(1) + ',' +
                                QFileInfo(program_.images().last()).dir().dirName() + '\n')
                                   .toUtf8());
    VERIFY_DONE(program_.run("encode m.model list.csv --dataset --out listed.svm"));
    const QByteArray index = program_.read("listed.svm.csv");
    QVERIFY2(index.contains(",0,") && index.contains(",4,"), index);
    VERIFY_EXIT(program_.run("encode m.model scenes --out all.mat"), 2, ".npy");
  }

  void aNewerModelIsRefused() {
    QByteArray bytes = program_.read("m.model");
    // The version follows the 16 bytes that mark a model.
    bytes[17] = 1;
    program_.write("newer.model", bytes);
    VERIFY_EXIT(program_.run("predict newer.model scenes"), 2, "newer version");
  }
};

}  // namespace poolbench::testing

using poolbench::testing::MatrixFilesTest;
POOLBENCH_SUITE(MatrixFilesTest)
#include "matrix_files_test.moc"

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Settings</name>
    <message>
        <source>Small Fisher vectors that fit any dataset, in seconds</source>
        <translation>小型 Fisher 向量，适合任何数据集，数秒即可完成</translation>
    </message>
    <message>
        <source>The pooling paper&apos;s LLC baseline: 2048 words and a spatial pyramid</source>
        <translation>池化论文的 LLC 基线：2048 个词和空间金字塔</translation>
    </message>
    <message>
        <source>The pooling paper&apos;s Fisher baseline: 256 components and a spatial pyramid</source>
        <translation>池化论文的 Fisher 基线：256 个分量和空间金字塔</translation>
    </message>
    <message>
        <source>llc with overlapping bins and hierarchical normalization</source>
        <translation>llc 加上重叠区域和分层归一化</translation>
    </message>
    <message>
        <source>ifv with overlapping bins and hierarchical normalization</source>
        <translation>ifv 加上重叠区域和分层归一化</translation>
    </message>
    <message>
        <source>Word counts of 200 words under the pyramid match kernel</source>
        <translation>200 个词的词频，使用金字塔匹配核</translation>
    </message>
    <message>
        <source>spm with the discriminative dictionary</source>
        <translation>spm 加上判别式词典</translation>
    </message>
    <message>
        <source>Fisher vectors of seven window sizes and the mirror image: the most accurate, unless left and right tell the classes apart</source>
        <translation>七种窗口大小及镜像的 Fisher 向量：最准确，但不适用于靠左右区分的类别</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>长边</translation>
    </message>
    <message>
        <source>Each image is scaled so that its longer side has this many pixels.</source>
        <translation>每张图像都会缩放，使其长边为这么多像素。</translation>
    </message>
    <message>
        <source>Enlarge small images</source>
        <translation>放大小图像</translation>
    </message>
    <message>
        <source>Whether images smaller than the longer side are scaled up.</source>
        <translation>是否放大尺寸小于长边设定的图像。</translation>
    </message>
    <message>
        <source>Crop to the box</source>
        <translation>裁剪到边界框</translation>
    </message>
    <message>
        <source>Use only what is inside an image&apos;s box. auto crops where the paper does, and wherever a list file gives boxes.</source>
        <translation>只使用图像边界框内的部分。auto 在论文裁剪的数据集上裁剪，列表文件给出边界框时也裁剪。</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>描述子</translation>
    </message>
    <message>
        <source>Each channel has its own vocabulary, pooling and normalization. auto is sift+lcs, or sift alone on grey images. maps reads feature maps from the folder of maps.</source>
        <translation>每个通道有各自的词典、池化和归一化。auto 为 sift+lcs，灰度图像则只用 sift。maps 从特征图文件夹读取特征图。</translation>
    </message>
    <message>
        <source>Folder of maps</source>
        <translation>特征图文件夹</translation>
    </message>
    <message>
        <source>Holds one .npy feature map an image, in the same folders and under the same names as the dataset.</source>
        <translation>每张图像对应一个 .npy 特征图，其文件夹结构和名称与数据集相同。</translation>
    </message>
    <message>
        <source>Axes of maps</source>
        <translation>特征图的轴</translation>
    </message>
    <message>
        <source>hwc is height x width x channels, and chw has the channels first. auto accepts only shapes that leave no doubt.</source>
        <translation>hwc 为高 x 宽 x 通道，chw 为通道在前。auto 只接受没有歧义的形状。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Pixels between neighbouring patches.</source>
        <translation>相邻图块之间的像素数。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>A patch&apos;s side in pixels, a multiple of 4. 16+24+32 is several scales.</source>
        <translation>图块的边长（像素），须为 4 的倍数。16+24+32 表示多个尺度。</translation>
    </message>
    <message>
        <source>Groups of windows</source>
        <translation>窗口分组数</translation>
    </message>
    <message>
        <source>Splits the windows into this many groups of neighbours, each with a vocabulary and pooled vectors of its own.</source>
        <translation>将相邻大小的窗口分成这么多组，每组有各自的词典和池化向量。</translation>
    </message>
    <message>
        <source>RootSIFT</source>
        <translation>RootSIFT</translation>
    </message>
    <message>
        <source>Take the square root of the l1-normalized SIFT descriptor.</source>
        <translation>对 l1 归一化后的 SIFT 描述子取平方根。</translation>
    </message>
    <message>
        <source>Contrast threshold</source>
        <translation>对比度阈值</translation>
    </message>
    <message>
        <source>SIFT descriptors fade towards zero where gradients are fainter than this. 0.004 is about one grey level a pixel, and 0 normalizes every patch fully.</source>
        <translation>梯度弱于此值时，SIFT 描述子逐渐趋于零。0.004 约为每像素一个灰度级，0 表示对每个图像块完全归一化。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视角数</translation>
    </message>
    <message>
        <source>2 pools an image&apos;s mirror image together with it, 4 its upside-down copies too, and 8 every quarter turn and flip.</source>
        <translation>2 将图像与其镜像一起池化，4 再加上它们的上下翻转，8 包含所有的 90 度旋转与翻转。</translation>
    </message>
    <message>
        <source>PCA dimensions</source>
        <translation>PCA 维数</translation>
    </message>
    <message>
        <source>Dimensions that PCA keeps of each channel. auto is 64 for ifv and vlad, and none otherwise.</source>
        <translation>PCA 在每个通道保留的维数。auto 对 ifv 和 vlad 为 64，其余为 none。</translation>
    </message>
    <message>
        <source>Append position</source>
        <translation>附加位置</translation>
    </message>
    <message>
        <source>Append the patch&apos;s position to each descriptor. auto does so for ifv.</source>
        <translation>把图块的位置附加到每个描述子上。auto 对 ifv 附加。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Words of k-means, or components of the Gaussian mixture, in each channel.</source>
        <translation>每个通道中 k-means 的词数，或高斯混合的分量数。</translation>
    </message>
    <message>
        <source>Sampled descriptors</source>
        <translation>采样描述子数</translation>
    </message>
    <message>
        <source>The most descriptors that PCA and the vocabulary are fitted to.</source>
        <translation>用于拟合 PCA 和词典的描述子数上限。</translation>
    </message>
    <message>
        <source>k-means iterations</source>
        <translation>k-means 迭代次数</translation>
    </message>
    <message>
        <source>Iterations of k-means, which also starts a Gaussian mixture.</source>
        <translation>k-means 的迭代次数；高斯混合也由它初始化。</translation>
    </message>
    <message>
        <source>EM iterations</source>
        <translation>EM 迭代次数</translation>
    </message>
    <message>
        <source>Iterations that fit the Gaussian mixture of ifv.</source>
        <translation>拟合 ifv 高斯混合的迭代次数。</translation>
    </message>
    <message>
        <source>Fitted for</source>
        <translation>拟合范围</translation>
    </message>
    <message>
        <source>shared fits one vocabulary to a few images that every split trains on. split fits one for each split, which takes longer.</source>
        <translation>shared 用所有划分都用于训练的少量图像拟合一个词典。split 为每个划分各拟合一个，耗时更长。</translation>
    </message>
    <message>
        <source>Word selection</source>
        <translation>选词</translation>
    </message>
    <message>
        <source>discriminative starts from twice the words, and keeps those that tell the classes apart. It is learnt again in each split.</source>
        <translation>discriminative 从两倍的词数开始，保留能区分类别的词。每个划分都会重新学习。</translation>
    </message>
    <message>
        <source>Selection rule</source>
        <translation>选词规则</translation>
    </message>
    <message>
        <source>scheduled shrinks to the chosen number of words. literal keeps every word that passes, and so finds its own size.</source>
        <translation>scheduled 逐步缩减到指定的词数。literal 保留所有通过的词，词数由此自行确定。</translation>
    </message>
    <message>
        <source>Selection passes</source>
        <translation>选词轮数</translation>
    </message>
    <message>
        <source>How many times words are selected and then learnt again.</source>
        <translation>选词并重新学习的次数。</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>出现次数</translation>
    </message>
    <message>
        <source>An image contains a word that occurs in it at least this often.</source>
        <translation>一个词在图像中至少出现这么多次，才算该图像包含它。</translation>
    </message>
    <message>
        <source>Gain threshold</source>
        <translation>增益阈值</translation>
    </message>
    <message>
        <source>A word passes if its information gain is above this many bits.</source>
        <translation>信息增益高于这么多比特的词即通过。</translation>
    </message>
    <message>
        <source>Words a class</source>
        <translation>每类词数</translation>
    </message>
    <message>
        <source>Each class&apos;s best words by chi-square pass too. Adding a class to a model appends this many.</source>
        <translation>每个类别中卡方值最高的词也算通过。向模型添加类别时会追加这么多词。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Hard or soft assignment, sparse codes, locality-constrained linear codes, VLAD or improved Fisher vectors. none pools the descriptors as they are.</source>
        <translation>硬分配、软分配、稀疏编码、局部约束线性编码、VLAD 或改进的 Fisher 向量。none 直接池化描述子。</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏度</translation>
    </message>
    <message>
        <source>The lasso penalty of sparse codes.</source>
        <translation>稀疏编码的 lasso 惩罚系数。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>The nearest words that share a descriptor in llc.</source>
        <translation>llc 中共同表示一个描述子的最近词数。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>软化程度</translation>
    </message>
    <message>
        <source>The deviation of soft assignment&apos;s Gaussian, as a share of the typical distance to the nearest word.</source>
        <translation>软分配所用高斯函数的标准差，以到最近词的典型距离的比例表示。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Layers joined by +. 3x3@2x2 is three columns and three rows of bins, each half as wide and half as high as the image. auto is the paper&apos;s overlapping layout for the encoding and the training size.</source>
        <translation>用 + 连接的各层。3x3@2x2 是三列三行区域，每个区域的宽和高都是图像的一半。auto 是论文针对该编码和训练规模的重叠布局。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>How a bin&apos;s codes become one vector; gmp is generalized max pooling. auto is max for llc and sparse, and sum otherwise.</source>
        <translation>一个区域内的编码如何合成一个向量；gmp 是广义最大池化。auto 对 llc 和 sparse 为 max，其余为 sum。</translation>
    </message>
    <message>
        <source>Power of lp</source>
        <translation>lp 的幂次</translation>
    </message>
    <message>
        <source>The power of lp pooling.</source>
        <translation>lp 池化的幂次。</translation>
    </message>
    <message>
        <source>Pooling ridge</source>
        <translation>池化岭系数</translation>
    </message>
    <message>
        <source>The regularization of generalized max pooling. Large values approach sum pooling.</source>
        <translation>广义最大池化的正则化系数。值越大越接近求和池化。</translation>
    </message>
    <message>
        <source>Power normalization</source>
        <translation>幂归一化</translation>
    </message>
    <message>
        <source>Each pooled value&apos;s magnitude is raised to this power. auto is 0.5 for ifv and vlad, and 1 otherwise.</source>
        <translation>对每个池化值的绝对值取此次幂。auto 对 ifv 和 vlad 为 0.5，其余为 1。</translation>
    </message>
    <message>
        <source>Normalize each word</source>
        <translation>逐词归一化</translation>
    </message>
    <message>
        <source>Give each word&apos;s part of a pooled ifv or vlad vector the same length.</source>
        <translation>使池化后的 ifv 或 vlad 向量中每个词对应的部分长度相同。</translation>
    </message>
    <message>
        <source>Layout search</source>
        <translation>布局搜索</translation>
    </message>
    <message>
        <source>layouts chooses one of the candidates, and bins builds a layout from their bins, by 5-fold cross-validation inside each split&apos;s training images.</source>
        <translation>layouts 选择一个候选布局，bins 用候选布局的区域构建布局；两者都在每个划分的训练图像内做 5 折交叉验证。</translation>
    </message>
    <message>
        <source>Candidate layouts</source>
        <translation>候选布局</translation>
    </message>
    <message>
        <source>Layouts to search, joined by /. auto is the paper&apos;s nine for the encoding, or a pool of large overlapping bins when bins are searched.</source>
        <translation>要搜索的布局，用 / 连接。auto 是论文针对该编码的九种布局；搜索区域时则是一组较大的重叠区域。</translation>
    </message>
    <message>
        <source>Budget of bins</source>
        <translation>区域数上限</translation>
    </message>
    <message>
        <source>The most bins that a search of bins may choose.</source>
        <translation>区域搜索最多可选择的区域数。</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>global scales all bins together, separate gives each the same norm, and hierarchical a norm that grows with its area. pyramid is global with the level weights of the pyramid match kernel.</source>
        <translation>global 对所有区域一起缩放，separate 使每个区域的范数相同，hierarchical 使范数随面积增大。pyramid 是带金字塔匹配核层级权重的 global。</translation>
    </message>
    <message>
        <source>Norm p</source>
        <translation>范数 p</translation>
    </message>
    <message>
        <source>The power of the norm.</source>
        <translation>范数的幂次。</translation>
    </message>
    <message>
        <source>Coefficient w</source>
        <translation>系数 w</translation>
    </message>
    <message>
        <source>The norm of the whole vector. It matters only at a fixed cost: auto cancels it.</source>
        <translation>整个向量的范数。只在代价固定时起作用：auto 会抵消它。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>intersection and chi2 compare histograms, so they need pooled vectors without negative values.</source>
        <translation>intersection 和 chi2 比较的是直方图，因此池化向量不能有负值。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>The SVM&apos;s cost. auto is 10 over the training vectors&apos; mean squared norm. search chooses by 5-fold cross-validation inside each split&apos;s training images.</source>
        <translation>SVM 的代价。auto 为 10 除以训练向量范数平方的均值。search 在每个划分的训练图像内用 5 折交叉验证选择。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>dual works on the kernel matrix, sgd on the streamed vectors. auto is dual up to 20,000 images.</source>
        <translation>dual 使用核矩阵，sgd 使用流式读取的向量。auto 在不超过 20,000 张图像时为 dual。</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>Per class. auto is the paper&apos;s number for a dataset that it uses, all that a dataset&apos;s own split trains on, and otherwise half of each class.</source>
        <translation>每类的数量。auto 对论文所用的数据集取论文中的数量，对自带划分的数据集取其全部训练图像，否则取每类的一半。</translation>
    </message>
    <message>
        <source>Images a class</source>
        <translation>每类图像数</translation>
    </message>
    <message>
        <source>Splits use only this many images of each class, training images included.</source>
        <translation>划分只使用每类中这么多张图像，其中包括训练图像。</translation>
    </message>
    <message>
        <source>Given split</source>
        <translation>给定划分</translation>
    </message>
    <message>
        <source>Use the split that the dataset gives. auto does so unless the paper draws random splits of that dataset. false draws random splits of all images.</source>
        <translation>使用数据集给定的划分。除非论文对该数据集采用随机划分，auto 都会使用它。false 对全部图像进行随机划分。</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>划分数</translation>
    </message>
    <message>
        <source>How many splits the score is averaged over.</source>
        <translation>得分在多少个划分上取平均。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Draws the splits, the sampled descriptors and the first words.</source>
        <translation>用于抽取划分、采样描述子和初始的词。</translation>
    </message>
</context>
<context>
    <name>poolbench::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Resume interrupted runs (%1)</source>
        <translation>继续被中断的运行（%1）</translation>
    </message>
    <message>
        <source>Runs left: %1</source>
        <translation>剩余运行：%1</translation>
    </message>
    <message>
        <source>Run %1 scored %2 on the test images. Show results</source>
        <translation>运行 %1 在测试图像上的得分为 %2。查看结果</translation>
    </message>
</context>
<context>
    <name>poolbench::BinCanvas</name>
    <message>
        <source>Bins on the image</source>
        <translation>图像上的区域</translation>
    </message>
    <message>
        <source>Drag to change the bins&apos; size.
With Shift, their number follows.</source>
        <translation>拖动以改变区域的大小。
按住 Shift 时数量随之改变。</translation>
    </message>
    <message>
        <source>Drag to change the number of bins.
With Shift, their size follows.</source>
        <translation>拖动以改变区域的数量。
按住 Shift 时大小随之改变。</translation>
    </message>
    <message>
        <source>Drag to resize the rectangle.</source>
        <translation>拖动以调整矩形的大小。</translation>
    </message>
    <message>
        <source>Drag over the image to draw a bin. Esc cancels.</source>
        <translation>在图像上拖动以绘制区域。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click to add it to a group of parts, or to take it out.</source>
        <translation>单击以将它加入部位组，或从中移除。</translation>
    </message>
</context>
<context>
    <name>poolbench::ChangesTab</name>
    <message>
        <source>Images whose prediction changed</source>
        <translation>预测发生变化的图像</translation>
    </message>
    <message>
        <source>Wrong in the first run and right in the second, counted in each split.</source>
        <translation>在第一次运行中错误、第二次运行中正确，按每个划分计数。</translation>
    </message>
    <message>
        <source>Right in the first run and wrong in the second, counted in each split.</source>
        <translation>在第一次运行中正确、第二次运行中错误，按每个划分计数。</translation>
    </message>
    <message>
        <source>No image changed in this direction.</source>
        <translation>没有图像朝这个方向变化。</translation>
    </message>
    <message>
        <source>Choose an image to see which bins helped and hurt in the first run…</source>
        <translation>选择一张图像，查看哪些区域在第一次运行中有利、哪些不利…</translation>
    </message>
    <message>
        <source>…and in the second.</source>
        <translation>…以及在第二次运行中的情况。</translation>
    </message>
    <message>
        <source>Fixed: %1</source>
        <translation>纠正：%1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>弄错：%1</translation>
    </message>
    <message>
        <source>Split %1: %2 → %3</source>
        <translation>划分 %1：%2 → %3</translation>
    </message>
</context>
<context>
    <name>poolbench::ChartView</name>
    <message>
        <source>Chart: %1</source>
        <translation>图表：%1</translation>
    </message>
</context>
<context>
    <name>poolbench::CompareView</name>
    <message>
        <source>Scores by split</source>
        <translation>各划分的得分</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>各类别的得分</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>打开编辑器</translation>
    </message>
    <message>
        <source>Cannot read the runs</source>
        <translation>无法读取运行记录</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Choose two runs above.</source>
        <translation>请在上方选择两次运行。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Scores by split…</source>
        <translation>各划分的得分…</translation>
    </message>
    <message>
        <source>Plot of the differences…</source>
        <translation>差值图…</translation>
    </message>
    <message>
        <source>Scores by class…</source>
        <translation>各类别的得分…</translation>
    </message>
    <message>
        <source>Confusion matrix as a table…</source>
        <translation>混淆矩阵（表格）…</translation>
    </message>
    <message>
        <source>Confusion matrix as a figure…</source>
        <translation>混淆矩阵（图）…</translation>
    </message>
    <message>
        <source>Precision-recall curves…</source>
        <translation>精确率-召回率曲线…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Details of the comparison</source>
        <translation>比较的详情</translation>
    </message>
    <message>
        <source>Splits and classes</source>
        <translation>划分与类别</translation>
    </message>
    <message>
        <source>Fixed and broken</source>
        <translation>纠正与弄错</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>还没有可比较的内容</translation>
    </message>
    <message>
        <source>Finish two runs on the same splits to see whether one is really better, and on which classes and images.</source>
        <translation>在相同的划分上完成两次运行，即可看出其中一个是否确实更好，以及好在哪些类别和图像上。</translation>
    </message>
    <message>
        <source>Choose another run above to compare the two.</source>
        <translation>请在上方另选一次运行来比较。</translation>
    </message>
    <message>
        <source>These runs cannot be compared</source>
        <translation>这两次运行无法比较</translation>
    </message>
</context>
<context>
    <name>poolbench::ConfusionMatrix</name>
    <message>
        <source>%1 taken for %2: %3 of %4</source>
        <translation>%1 被判为 %2：%4 张中有 %3 张</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
</context>
<context>
    <name>poolbench::ConfusionTab</name>
    <message>
        <source>The images of this cell</source>
        <translation>此单元格的图像</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Rows: true class. Columns: prediction, in %.</source>
        <translation>行：真实类别。列：预测类别，单位为 %。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Choose a cell to see its images.</source>
        <translation>选择一个单元格以查看其图像。</translation>
    </message>
    <message>
        <source>%1, recognized: %2</source>
        <translation>%1，识别正确：%2</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 被判为 %2：%3</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>划分 %1</translation>
    </message>
    <message>
        <source>This cell has no images.</source>
        <translation>此单元格没有图像。</translation>
    </message>
    <message>
        <source>Choose an image to see what each bin adds.</source>
        <translation>选择一张图像以查看每个区域的贡献。</translation>
    </message>
</context>
<context>
    <name>poolbench::ContributionPanel</name>
    <message>
        <source>Part %1</source>
        <translation>部位 %1</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>整张图像</translation>
    </message>
    <message>
        <source>The bins that help and hurt</source>
        <translation>有利和不利的区域</translation>
    </message>
    <message>
        <source>Each bin&apos;s contribution</source>
        <translation>每个区域的贡献</translation>
    </message>
    <message>
        <source>Solid blue frames help most, and dashed orange ones hurt most. Choose a row of the list to see that bin alone.</source>
        <translation>蓝色实线框最有利，橙色虚线框最不利。选择列表中的一行可单独查看该区域。</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Contributions…</source>
        <translation>贡献…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>nothing: its own score</source>
        <translation>无：只看它自己的得分</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Score, in all</source>
        <translation>总得分</translation>
    </message>
    <message>
        <source>Lead, in all</source>
        <translation>总领先量</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
</context>
<context>
    <name>poolbench::CurvesTab</name>
    <message>
        <source>Average precision by class</source>
        <translation>各类别的平均精度</translation>
    </message>
    <message>
        <source>Curves of split</source>
        <translation>曲线所属的划分</translation>
    </message>
    <message>
        <source>Average precision (%), as the mean over all splits.</source>
        <translation>平均精度（%），为所有划分的均值。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>poolbench::DatasetView</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复图像</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>跳过的文件</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Images: %L1</source>
        <translation>图像：%L1</translation>
    </message>
    <message>
        <source>Classes: %L1</source>
        <translation>类别：%L1</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成数据</translation>
    </message>
    <message>
        <source>Recognized as %1</source>
        <translation>识别为 %1</translation>
    </message>
    <message>
        <source>Several labels an image</source>
        <translation>每张图像可有多个标签</translation>
    </message>
    <message>
        <source>Groups: %1, from the column &quot;%2&quot;</source>
        <translation>分组：%1，来自“%2”列</translation>
    </message>
    <message>
        <source>Ignored columns: %1</source>
        <translation>忽略的列：%1</translation>
    </message>
    <message>
        <source>Annotated parts: %1</source>
        <translation>标注的部位：%1</translation>
    </message>
    <message>
        <source>Given splits: %1</source>
        <translation>给定的划分：%1</translation>
    </message>
    <message>
        <source>Duplicates (%1)</source>
        <translation>重复图像（%1）</translation>
    </message>
    <message>
        <source>No two pictures are identical.</source>
        <translation>没有完全相同的图像。</translation>
    </message>
    <message>
        <source>Identical pictures share a number, and stay on one side of every split. ≠ marks those whose labels disagree.</source>
        <translation>相同的图像编号相同，并且在每个划分中都位于同一侧。≠ 标出标签不一致的图像。</translation>
    </message>
    <message>
        <source>Skipped files (%1)</source>
        <translation>跳过的文件（%1）</translation>
    </message>
    <message>
        <source>Every image could be read.</source>
        <translation>所有图像均可读取。</translation>
    </message>
    <message>
        <source>No model learns from these. After you repair a file, choose File &gt; Reload dataset.</source>
        <translation>模型不会从这些文件学习。修复文件后，请选择“文件 &gt; 重新加载数据集”。</translation>
    </message>
</context>
<context>
    <name>poolbench::EditorView</name>
    <message>
        <source>The length of an image&apos;s whole vector, over all channels.</source>
        <translation>一张图像的完整向量的长度，包括所有通道。</translation>
    </message>
    <message>
        <source>Bins: %1 · Vector length: %2</source>
        <translation>区域：%1 · 向量长度：%2</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The cost is auto, which cancels w.</source>
        <translation>代价为 auto，会抵消 w。</translation>
    </message>
    <message>
        <source>w acts like the square root of the cost.</source>
        <translation>w 的作用相当于代价的平方根。</translation>
    </message>
    <message>
        <source>Suggest a layout</source>
        <translation>推荐布局</translation>
    </message>
    <message>
        <source>Choose bins and weights by cross-validation, within a budget of bins.</source>
        <translation>在区域数上限之内，用交叉验证选择区域和权重。</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>One colour a layer</source>
        <translation>每层一种颜色</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>How many bins hold each pixel</source>
        <translation>每个像素属于多少个区域</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The weight that normalization gives each bin</source>
        <translation>归一化赋予每个区域的权重</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Each bin&apos;s norm before and after normalization</source>
        <translation>每个区域在归一化前后的范数</translation>
    </message>
    <message>
        <source>Descriptor channel</source>
        <translation>描述子通道</translation>
    </message>
    <message>
        <source>Draw a bin</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Drag a free rectangle as an extra bin (R)</source>
        <translation>拖出任意矩形作为额外的区域 (R)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save this picture as SVG, PDF or PNG</source>
        <translation>将此图保存为 SVG、PDF 或 PNG</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>缩小 (-)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大 (+)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Show the whole image (0)</source>
        <translation>显示整张图像 (0)</translation>
    </message>
    <message>
        <source>Export the overlay</source>
        <translation>导出叠加图</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>poolbench::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Aligned text (*.txt)</source>
        <translation>对齐的文本 (*.txt)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>poolbench::ImageBins</name>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Bin %1 of %2</source>
        <translation>第 %1 个区域，共 %2 个</translation>
    </message>
    <message>
        <source>Hidden in this image</source>
        <translation>在此图像中不可见</translation>
    </message>
    <message>
        <source>%1 × %2 pixels at (%3, %4)</source>
        <translation>%1 × %2 像素，位于 (%3, %4)</translation>
    </message>
    <message>
        <source>Descriptors: %L1</source>
        <translation>描述子：%L1</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>权重：%1</translation>
    </message>
    <message>
        <source>Norm: %1 before, %2 after</source>
        <translation>范数：之前 %1，之后 %2</translation>
    </message>
</context>
<context>
    <name>poolbench::ImageBrowser</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Filter by file name</source>
        <translation>按文件名筛选</translation>
    </message>
    <message>
        <source>Side of the split</source>
        <translation>划分中的子集</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>所有图像</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation>验证图像</translation>
    </message>
    <message>
        <source>Test images</source>
        <translation>测试图像</translation>
    </message>
    <message>
        <source>Images of the shared vocabulary</source>
        <translation>共享词典所用的图像</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Images shown: %L1 of %L2. Double-click one to see the bins on it.</source>
        <translation>显示 %L1 张图像，共 %L2 张。双击图像可查看其上的区域。</translation>
    </message>
    <message>
        <source>No image passes these filters. Clear one of them.</source>
        <translation>没有图像符合这些筛选条件。请清除其中一个。</translation>
    </message>
</context>
<context>
    <name>poolbench::ImageGrid</name>
    <message>
        <source>Its duplicates have other labels.</source>
        <translation>与它重复的图像带有其他标签。</translation>
    </message>
</context>
<context>
    <name>poolbench::ImageStepper</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Previous image (Left)</source>
        <translation>上一张图像（左方向键）</translation>
    </message>
    <message>
        <source>Next image (Right)</source>
        <translation>下一张图像（右方向键）</translation>
    </message>
</context>
<context>
    <name>poolbench::LayerPanel</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the selected layer</source>
        <translation>移除选中的层</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Untick a layer to hide it. A hidden layer still pools.</source>
        <translation>取消勾选可隐藏一层。隐藏的层仍参与池化。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Overlapping grid</source>
        <translation>重叠网格</translation>
    </message>
    <message>
        <source>Horizontal stripes</source>
        <translation>水平条带</translation>
    </message>
    <message>
        <source>Vertical stripes</source>
        <translation>垂直条带</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>整张图像</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>A bin for each part</source>
        <translation>每个部位一个区域</translation>
    </message>
    <message>
        <source>Group of parts</source>
        <translation>部位组</translation>
    </message>
</context>
<context>
    <name>poolbench::LayerProperties</name>
    <message>
        <source>Bins</source>
        <translation>区域数</translation>
    </message>
    <message>
        <source>Columns of bins</source>
        <translation>区域的列数</translation>
    </message>
    <message>
        <source>Rows of bins</source>
        <translation>区域的行数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A bin&apos;s share of the image&apos;s width</source>
        <translation>区域占图像宽度的比例</translation>
    </message>
    <message>
        <source>A bin&apos;s share of the image&apos;s height</source>
        <translation>区域占图像高度的比例</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边缘</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Each bin of the layer counts as this many equal bins.</source>
        <translation>该层的每个区域计为这么多个相同的区域。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计为</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>You can also click the parts on the image.</source>
        <translation>也可以直接单击图像上的部位。</translation>
    </message>
</context>
<context>
    <name>poolbench::LayoutDocument</name>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加层</translation>
    </message>
    <message>
        <source>Change a layer</source>
        <translation>修改层</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>poolbench::MainWindow</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Score the current settings on the test images, and store the result (Ctrl+R).</source>
        <translation>在测试图像上为当前设置评分，并保存结果 (Ctrl+R)。</translation>
    </message>
    <message>
        <source>Files that cannot be read were skipped: %1. The Dataset view lists them.</source>
        <translation>已跳过 %1 个无法读取的文件。“数据集”视图中列出了它们。</translation>
    </message>
</context>
<context>
    <name>poolbench::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open a folder…</source>
        <translation>打开文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;list…</source>
        <translation>打开列表(&amp;L)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try the sample</source>
        <translation>试用示例(&amp;T)</translation>
    </message>
    <message>
        <source>Reload &amp;dataset</source>
        <translation>重新加载数据集(&amp;D)</translation>
    </message>
    <message>
        <source>Load s&amp;ettings…</source>
        <translation>加载设置(&amp;E)…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>加载设置</translation>
    </message>
    <message>
        <source>Settings (*.toml)</source>
        <translation>设置 (*.toml)</translation>
    </message>
    <message>
        <source>&amp;Save settings…</source>
        <translation>保存设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>保存设置</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Copy settings as a &amp;command</source>
        <translation>将设置复制为命令(&amp;C)</translation>
    </message>
    <message>
        <source>Copy settings as &amp;TOML</source>
        <translation>将设置复制为 TOML(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset the panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>配色(&amp;P)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run these settings</source>
        <translation>运行当前设置(&amp;R)</translation>
    </message>
    <message>
        <source>Plan a &amp;sweep…</source>
        <translation>规划参数扫描(&amp;S)…</translation>
    </message>
    <message>
        <source>Reproduce a &amp;paper&apos;s table…</source>
        <translation>复现论文表格(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Cancel all runs</source>
        <translation>取消所有运行(&amp;C)</translation>
    </message>
    <message>
        <source>Resume &amp;interrupted runs</source>
        <translation>继续被中断的运行(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Editing bins</source>
        <translation>编辑区域(&amp;E)</translation>
    </message>
    <message>
        <source>Editing bins</source>
        <translation>编辑区域</translation>
    </message>
    <message>
        <source>A layout is layers joined by +.
2x2 is a plain grid, and 1x3 three horizontal stripes.
3x3@2x2 is nine bins, each half as wide and half as high as the image.
rect:0.2:0.1:0.5:0.5 is a free rectangle: left, top, width and height.
parts is a bin around each annotated part, and part:1:2 one over both.
A layer that ends in *2 counts twice.

Click a bin to select its layer, and again for the layer beneath.
Drag the square to change the bins&apos; size, and the knobs their number.
The wheel zooms, and a drag or Shift with an arrow key pans.
Left and Right step through the images, Up and Down through the bins.</source>
        <translation>布局由用 + 连接的各层组成。
2x2 是普通网格，1x3 是三个水平条带。
3x3@2x2 是九个区域，每个的宽和高都是图像的一半。
rect:0.2:0.1:0.5:0.5 是任意矩形：左、上、宽、高。
parts 在每个标注部位周围放一个区域，part:1:2 是覆盖两个部位的一个区域。
以 *2 结尾的层计两次。

单击区域可选中它所在的层，再次单击则选中下一层。
拖动方块可改变区域的大小，拖动圆钮可改变数量。
滚轮用于缩放，拖动或 Shift 加方向键用于平移。
左右方向键切换图像，上下方向键切换区域。</translation>
    </message>
    <message>
        <source>&amp;About Poolbench</source>
        <translation>关于 Poolbench(&amp;A)</translation>
    </message>
    <message>
        <source>About Poolbench</source>
        <translation>关于 Poolbench</translation>
    </message>
    <message>
        <source>Poolbench %1
A workbench for bag-of-features image classification.
Free software under the GPL, version 3 or later.
The Chinese text is model-translated.

Workspace: %2</source>
        <translation>Poolbench %1
特征袋图像分类工作台。
自由软件，采用 GPL 第 3 版或更新版本。
中文文本由模型翻译。

工作区：%2</translation>
    </message>
</context>
<context>
    <name>poolbench::ModelHolder</name>
    <message>
        <source>Poolbench model (*.model)</source>
        <translation>Poolbench 模型 (*.model)</translation>
    </message>
    <message>
        <source>Any file (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>The model at hand is not saved.</source>
        <translation>当前模型尚未保存。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Added the class %1.</source>
        <translation>已添加类别 %1。</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Files skipped in all: %1</source>
        <translation>跳过的文件总数：%1</translation>
    </message>
</context>
<context>
    <name>poolbench::ModelsView</name>
    <message>
        <source>no class</source>
        <translation>无类别</translation>
    </message>
    <message>
        <source>Classified images</source>
        <translation>已分类的图像</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Drop images or folders here to classify them.</source>
        <translation>将图像或文件夹拖放到此处进行分类。</translation>
    </message>
    <message>
        <source>Learn from every image of the dataset, with the settings in the editor.</source>
        <translation>使用编辑器中的设置，从数据集的所有图像学习。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a saved model.</source>
        <translation>打开已保存的模型。</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Write the model to one file.</source>
        <translation>将模型写入一个文件。</translation>
    </message>
    <message>
        <source>Add a class…</source>
        <translation>添加类别…</translation>
    </message>
    <message>
        <source>Grow the model by a folder of images, whose name the class takes.</source>
        <translation>用一个图像文件夹扩充模型，类别以该文件夹命名。</translation>
    </message>
    <message>
        <source>Images of the new class</source>
        <translation>新类别的图像</translation>
    </message>
    <message>
        <source>Classify images…</source>
        <translation>分类图像…</translation>
    </message>
    <message>
        <source>You can also drop images or folders on this view.</source>
        <translation>也可以将图像或文件夹拖放到此视图。</translation>
    </message>
    <message>
        <source>Images to classify</source>
        <translation>要分类的图像</translation>
    </message>
    <message>
        <source>Predictions…</source>
        <translation>预测结果…</translation>
    </message>
    <message>
        <source>Vectors…</source>
        <translation>向量…</translation>
    </message>
    <message>
        <source>NumPy (*.npy)</source>
        <translation>NumPy (*.npy)</translation>
    </message>
    <message>
        <source>LIBSVM (*.svm)</source>
        <translation>LIBSVM (*.svm)</translation>
    </message>
    <message>
        <source>Train or open a model first, and then drop the images on it.</source>
        <translation>请先训练或打开模型，再将图像拖放到其上。</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>还没有模型</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>正在准备模型</translation>
    </message>
    <message>
        <source>Train one on this dataset with the settings in the editor, or open a saved one. Then drop images on it to classify them.</source>
        <translation>使用编辑器中的设置在此数据集上训练一个模型，或打开已保存的模型。然后将图像拖放到其上进行分类。</translation>
    </message>
    <message>
        <source>Open a saved model, or open a dataset to train one.</source>
        <translation>请打开已保存的模型，或打开数据集来训练模型。</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>%1 classes, %2 training images, vectors of length %3: %4.</source>
        <translation>%1 个类别，%2 张训练图像，向量长度 %3：%4。</translation>
    </message>
    <message>
        <source>The solver did not converge.</source>
        <translation>求解器未收敛。</translation>
    </message>
    <message>
        <source>Each image shows here which of its bins decided its class.</source>
        <translation>这里会显示每张图像的哪些区域决定了它的类别。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>poolbench::NormChart</name>
    <message>
        <source>Each bin&apos;s weight or norm</source>
        <translation>每个区域的权重或范数</translation>
    </message>
    <message>
        <source>Each bin&apos;s weight</source>
        <translation>每个区域的权重</translation>
    </message>
    <message>
        <source>Norm before (shown on the image)</source>
        <translation>归一化前的范数（显示在图像上）</translation>
    </message>
    <message>
        <source>Norm after normalization</source>
        <translation>归一化后的范数</translation>
    </message>
</context>
<context>
    <name>poolbench::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>poolbench::PivotPanel</name>
    <message>
        <source>Pivot table</source>
        <translation>透视表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点图</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>折线图</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Against length</source>
        <translation>对向量长度</translation>
    </message>
    <message>
        <source>Against time</source>
        <translation>对用时</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Pivot table…</source>
        <translation>透视表…</translation>
    </message>
    <message>
        <source>Plot…</source>
        <translation>图表…</translation>
    </message>
    <message>
        <source>Cannot lay these out</source>
        <translation>无法这样排列</translation>
    </message>
    <message>
        <source>Nothing to plot</source>
        <translation>没有可绘制的内容</translation>
    </message>
    <message>
        <source>Finished runs are plotted here. Clear the filter, or wait for the queue.</source>
        <translation>已完成的运行会绘制在这里。请清除筛选条件，或等待队列完成。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>poolbench::QueueDriver</name>
    <message>
        <source>Remove unfinished runs</source>
        <translation>移除未完成的运行</translation>
    </message>
    <message>
        <source>Run %1 failed: %2</source>
        <translation>运行 %1 失败：%2</translation>
    </message>
</context>
<context>
    <name>poolbench::QueuePanel</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Move the selected runs up the queue.</source>
        <translation>将选中的运行在队列中前移。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Move the selected runs down the queue.</source>
        <translation>将选中的运行在队列中后移。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop the selected runs. They can be resumed.</source>
        <translation>停止选中的运行。之后可以继续。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Queue the selected runs again. What they cached is kept.</source>
        <translation>将选中的运行重新排队。已缓存的内容会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Delete the selected runs.</source>
        <translation>删除选中的运行。</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>没有等待中的运行</translation>
    </message>
    <message>
        <source>Press Run, or queue a sweep. Finished runs are under Results.</source>
        <translation>请按“运行”，或将参数扫描加入队列。已完成的运行在“结果”中。</translation>
    </message>
</context>
<context>
    <name>poolbench::ReproduceView</name>
    <message>
        <source>Reproduce</source>
        <translation>复现</translation>
    </message>
    <message>
        <source>Open a dataset</source>
        <translation>打开数据集</translation>
    </message>
    <message>
        <source>Our figures beside the printed ones</source>
        <translation>实测值与论文值对照</translation>
    </message>
    <message>
        <source>None. For example: descriptors.window=32 protocol.splits=3</source>
        <translation>无。例如：descriptors.window=32 protocol.splits=3</translation>
    </message>
    <message>
        <source>KEY=VALUE, separated by spaces, for every row. A setting that the table varies picks rows instead, as encoding.method=ifv does.</source>
        <translation>以空格分隔的 KEY=VALUE，应用于每一行。若是表格本身改变的设置，则用来挑选行，如 encoding.method=ifv。</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表格…</translation>
    </message>
    <message>
        <source>Plot…</source>
        <translation>图表…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>This cannot be run as it is</source>
        <translation>目前无法这样运行</translation>
    </message>
    <message>
        <source>No dataset is open</source>
        <translation>尚未打开数据集</translation>
    </message>
    <message>
        <source>Open one to run a table or figure of the papers on it. For the papers&apos; own datasets, the printed figures stand beside ours.</source>
        <translation>打开数据集，即可在其上运行论文中的表或图。对于论文所用的数据集，论文值会与实测值并列显示。</translation>
    </message>
    <message>
        <source>%1 (printed for %2)</source>
        <translation>%1（论文给出了 %2 的数值）</translation>
    </message>
    <message>
        <source>%1 of %2 runs are done.</source>
        <translation>已完成 %1 次运行，共 %2 次。</translation>
    </message>
    <message>
        <source>The rest take about %1.</source>
        <translation>其余的约需 %1。</translation>
    </message>
</context>
<context>
    <name>poolbench::ResultsView</name>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Run the settings in the editor, or a sweep of several. Their scores collect here, to be sorted, plotted and exported.</source>
        <translation>运行编辑器中的设置，或对多组设置做参数扫描。得分会汇集在这里，可排序、绘图和导出。</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>所有设置</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>打开编辑器</translation>
    </message>
    <message>
        <source>Set up a sweep</source>
        <translation>设置参数扫描</translation>
    </message>
    <message>
        <source>Filter the runs</source>
        <translation>筛选运行</translation>
    </message>
    <message>
        <source>Filter, such as: ifv layout=1x1</source>
        <translation>筛选，例如：ifv layout=1x1</translation>
    </message>
    <message>
        <source>Otherwise only the settings that differ are shown.</source>
        <translation>否则只显示有差异的设置。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Table of runs…</source>
        <translation>运行列表…</translation>
    </message>
    <message>
        <source>Cannot read the runs</source>
        <translation>无法读取运行记录</translation>
    </message>
    <message>
        <source>Runs shown: %1 of %2.</source>
        <translation>显示 %1 次运行，共 %2 次。</translation>
    </message>
    <message>
        <source>No run matches the filter. Clear it to see them all.</source>
        <translation>没有运行符合筛选条件。清除后可查看全部。</translation>
    </message>
    <message>
        <source>Only the %1 selected are plotted.</source>
        <translation>只绘制选中的 %1 次运行。</translation>
    </message>
</context>
<context>
    <name>poolbench::RunActions</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>加载设置</translation>
    </message>
    <message>
        <source>Put this run&apos;s settings back into the editor.</source>
        <translation>将此运行的设置放回编辑器。</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Copy as a command line</source>
        <translation>复制为命令行</translation>
    </message>
    <message>
        <source>Copy as TOML</source>
        <translation>复制为 TOML</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Select two finished runs to compare them, or one to see its mistakes.</source>
        <translation>选择两次已完成的运行进行比较，或选择一次以查看其错误。</translation>
    </message>
    <message>
        <source>Load the settings of run %1</source>
        <translation>加载运行 %1 的设置</translation>
    </message>
    <message>
        <source>Name run %1</source>
        <translation>命名运行 %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Annotate run %1</source>
        <translation>为运行 %1 添加备注</translation>
    </message>
    <message>
        <source>Note:</source>
        <translation>备注：</translation>
    </message>
    <message>
        <source>Delete run %1</source>
        <translation>删除运行 %1</translation>
    </message>
    <message>
        <source>Delete %1 runs</source>
        <translation>删除 %1 次运行</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>已删除。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
</context>
<context>
    <name>poolbench::RunExplainer</name>
    <message>
        <source>True class: %1</source>
        <translation>真实类别：%1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1: training the model of split %2…</source>
        <translation>%1：正在训练划分 %2 的模型…</translation>
    </message>
    <message>
        <source>%1 is right in split %2: %3</source>
        <translation>%1 在划分 %2 中正确：%3</translation>
    </message>
    <message>
        <source>%1 is wrong in split %2: %3</source>
        <translation>%1 在划分 %2 中错误：%3</translation>
    </message>
</context>
<context>
    <name>poolbench::RunList</name>
    <message>
        <source>How many settings were scored on validation images before this was kept.</source>
        <translation>保存此运行之前，在验证图像上评分过的设置数。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>poolbench::ScorePanel</name>
    <message>
        <source>Pin as baseline</source>
        <translation>固定为基线</translation>
    </message>
    <message>
        <source>Compare later edits with these settings, split by split.</source>
        <translation>将之后的修改与这些设置逐个划分地比较。</translation>
    </message>
    <message>
        <source>Keep as a run</source>
        <translation>保存为运行</translation>
    </message>
    <message>
        <source>Score these settings on the test images, and store the result with the number of settings that were tried on the way.</source>
        <translation>在测试图像上为这些设置评分，并将结果连同此前尝试过的设置数一起保存。</translation>
    </message>
    <message>
        <source>Progress of the live score</source>
        <translation>实时得分的进度</translation>
    </message>
    <message>
        <source>Mean average precision</source>
        <translation>平均精度均值</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Live score</source>
        <translation>实时得分</translation>
    </message>
    <message>
        <source>%1 on folds of the training images</source>
        <translation>训练图像交叉验证的%1</translation>
    </message>
    <message>
        <source>%1 on the validation images</source>
        <translation>验证图像上的%1</translation>
    </message>
    <message>
        <source>No split&apos;s test images count towards its live score, so exploring does not spend them.</source>
        <translation>每个划分的测试图像都不计入它的实时得分，因此探索不会消耗测试图像。</translation>
    </message>
    <message>
        <source>Stale: scored before the last edit</source>
        <translation>已过时：这是上次修改之前的得分</translation>
    </message>
    <message>
        <source>So far, on %1 of %2 splits</source>
        <translation>目前结果：已完成 %1 / %2 个划分</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>相比 %1</translation>
    </message>
    <message>
        <source>Not resolved</source>
        <translation>尚无定论</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>%1: 95% interval %2 to %3</source>
        <translation>%1：95% 区间为 %2 至 %3</translation>
    </message>
    <message>
        <source>One split gives no interval.</source>
        <translation>只有一个划分，无法给出区间。</translation>
    </message>
    <message>
        <source>The first score becomes the baseline.</source>
        <translation>第一个得分将成为基线。</translation>
    </message>
    <message>
        <source>These settings. Edit them to see a difference.</source>
        <translation>即当前设置。修改后可看到差值。</translation>
    </message>
    <message>
        <source>It used other splits. Pin a new one.</source>
        <translation>基线使用了其他划分。请重新固定。</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Scoring these settings takes about %1.</source>
        <translation>为这些设置评分约需 %1。</translation>
    </message>
    <message>
        <source>Test images unused · Settings tried: %1</source>
        <translation>未使用测试图像 · 已尝试的设置：%1</translation>
    </message>
    <message>
        <source>The solver did not converge.</source>
        <translation>求解器未收敛。</translation>
    </message>
    <message>
        <source>These settings cannot be scored.</source>
        <translation>无法为这些设置评分。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>立即评分</translation>
    </message>
</context>
<context>
    <name>poolbench::SettingField</name>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
</context>
<context>
    <name>poolbench::SettingsForm</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Show advanced settings</source>
        <translation>显示高级设置</translation>
    </message>
    <message>
        <source>Replaces every setting.</source>
        <translation>将替换所有设置。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Use the preset %1</source>
        <translation>使用预设 %1</translation>
    </message>
    <message>
        <source>Images and descriptors</source>
        <translation>图像与描述子</translation>
    </message>
    <message>
        <source>Vocabulary and codes</source>
        <translation>词典与编码</translation>
    </message>
    <message>
        <source>Pooling and normalization</source>
        <translation>池化与归一化</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>实验协议</translation>
    </message>
</context>
<context>
    <name>poolbench::SplitChart</name>
    <message>
        <source>Difference from the baseline in each split</source>
        <translation>每个划分中与基线的差值</translation>
    </message>
    <message>
        <source>Split %1: %2</source>
        <translation>划分 %1：%2</translation>
    </message>
</context>
<context>
    <name>poolbench::StartView</name>
    <message>
        <source>Open a dataset</source>
        <translation>打开数据集</translation>
    </message>
    <message>
        <source>Open a list of images</source>
        <translation>打开图像列表</translation>
    </message>
    <message>
        <source>Lists of paths and labels (*.csv *.tsv *.txt)</source>
        <translation>路径与标签的列表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Design pooling layouts, see them on your images, and measure what they change.</source>
        <translation>设计池化布局，在你的图像上查看，并测量它们带来的变化。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>打开列表…</translation>
    </message>
    <message>
        <source>Your images</source>
        <translation>你的图像</translation>
    </message>
    <message>
        <source>One folder a class, a benchmark as it unpacks, or a CSV file of paths and labels. You can also drop it on this window.</source>
        <translation>每类一个文件夹、解压后的基准数据集，或包含路径与标签的 CSV 文件。也可以把它拖放到此窗口。</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Small synthetic scenes. Some classes differ only in where things stand, so the layout changes the accuracy.</source>
        <translation>小型合成场景。有些类别只在物体的位置上不同，因此布局会改变准确率。</translation>
    </message>
    <message>
        <source>Recent datasets</source>
        <translation>最近的数据集</translation>
    </message>
</context>
<context>
    <name>poolbench::SuggestionPanel</name>
    <message>
        <source>Use this layout</source>
        <translation>使用此布局</translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation>搜索的步骤</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The bins are chosen on the images that score them, so the curve is optimistic. For a figure to report, set Layout search to bins.</source>
        <translation>选择区域和评分用的是同一批图像，因此曲线偏乐观。要得到可报告的数值，请将“布局搜索”设为 bins。</translation>
    </message>
    <message>
        <source>Accuracy against length</source>
        <translation>准确率与向量长度</translation>
    </message>
    <message>
        <source>Vector length, in thousands</source>
        <translation>向量长度（千）</translation>
    </message>
    <message>
        <source>Cross-validated score (%)</source>
        <translation>交叉验证得分 (%)</translation>
    </message>
    <message>
        <source>Score %1 at a length of %L2</source>
        <translation>得分 %1，向量长度 %L2</translation>
    </message>
    <message>
        <source>Use the suggested layout</source>
        <translation>使用推荐的布局</translation>
    </message>
</context>
<context>
    <name>poolbench::SweepPlan</name>
    <message>
        <source>Change the sweep</source>
        <translation>修改参数扫描</translation>
    </message>
</context>
<context>
    <name>poolbench::SweepView</name>
    <message>
        <source>Queue the runs</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Settings to sweep</source>
        <translation>要扫描的设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Copy as a command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Clear the ticks</source>
        <translation>清除勾选</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>命令已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Runs: %L1</source>
        <translation>运行数：%L1</translation>
    </message>
    <message>
        <source>Tick several values of any settings. Every combination becomes a run, and the other settings stay as in the editor.</source>
        <translation>为任意设置勾选多个取值。每种组合都会成为一次运行，其余设置与编辑器中相同。</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>正在估算…</translation>
    </message>
    <message>
        <source>Expected time: %1</source>
        <translation>预计用时：%1</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>内存：%1</translation>
    </message>
    <message>
        <source>Disk: %1</source>
        <translation>磁盘：%1</translation>
    </message>
    <message>
        <source>Already under Results: %L1</source>
        <translation>已在“结果”中：%L1</translation>
    </message>
</context>
<context>
    <name>poolbench::TaskStrip</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>poolbench::Text</name>
    <message>
        <source>%1 is no settings file: it is larger than 1 MiB.</source>
        <translation>%1 不是设置文件：它大于 1 MiB。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1. In TOML, text stands in straight quotes, decimals have a point, and several values stand in [brackets].</source>
        <translation>%1。在 TOML 中，文本要加半角直引号，小数用小数点，多个值写在 [方括号] 中。</translation>
    </message>
    <message>
        <source>%1 is not a Poolbench store.</source>
        <translation>%1 不是 Poolbench 的存储文件。</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Poolbench. Update the program, or use another workspace.</source>
        <translation>%1 来自更新版本的 Poolbench。请更新程序，或使用其他工作区。</translation>
    </message>
    <message>
        <source>Cannot write to the cache in %1: %2</source>
        <translation>无法写入 %1 中的缓存：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>Fitting the vocabulary</source>
        <translation>正在拟合词典</translation>
    </message>
    <message>
        <source>Encoding and pooling</source>
        <translation>正在编码与池化</translation>
    </message>
    <message>
        <source>Computing the kernel</source>
        <translation>正在计算核矩阵</translation>
    </message>
    <message>
        <source>Training classifiers</source>
        <translation>正在训练分类器</translation>
    </message>
    <message>
        <source>The folder or file %1 does not exist.</source>
        <translation>文件夹或文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is an archive. Unpack it, and open the folder.</source>
        <translation>%1 是压缩包。请先解压，再打开文件夹。</translation>
    </message>
    <message>
        <source>%1 is one image. Open a folder of class folders, or a list of images.</source>
        <translation>%1 是单张图像。请打开包含各类别文件夹的文件夹，或图像列表。</translation>
    </message>
    <message>
        <source>No dataset was named.</source>
        <translation>未指定数据集。</translation>
    </message>
    <message>
        <source>There are no images in %1. A dataset has one folder of images for each class.</source>
        <translation>%1 中没有图像。数据集的每个类别应有一个图像文件夹。</translation>
    </message>
    <message>
        <source>12-bit and lossless JPEG cannot be read</source>
        <translation>无法读取 12 位 JPEG 和无损 JPEG</translation>
    </message>
    <message>
        <source>it is not an image in a format that can be read</source>
        <translation>它不是可读取格式的图像</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for %1 images is not installed</source>
        <translation>未安装 Qt 的 %1 图像插件</translation>
    </message>
    <message>
        <source>TIFF with %1 samples of %2 bits in this form cannot be read</source>
        <translation>无法读取这种形式的、含 %1 个 %2 位采样的 TIFF</translation>
    </message>
    <message>
        <source>its floating-point samples lie outside 0 to 1</source>
        <translation>它的浮点采样值超出了 0 到 1 的范围</translation>
    </message>
    <message>
        <source>it has negative samples</source>
        <translation>它含有负的采样值</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>it has changed since the dataset was opened.</source>
        <translation>打开数据集之后它已被修改。</translation>
    </message>
    <message>
        <source>Cannot read %1: its MATLAB variable &quot;%2&quot; is missing or damaged.</source>
        <translation>无法读取 %1：其中的 MATLAB 变量“%2”缺失或已损坏。</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; has the same subfolders as &quot;%3&quot;, but its name does not say what it is for. Rename it to test or val. If both are classes, rename &quot;%3&quot;.</source>
        <translation>在 %1 中，“%2”与“%3”的子文件夹相同，但其名称未说明用途。请将其重命名为 test 或 val。如果两者都是类别，请重命名“%3”。</translation>
    </message>
    <message>
        <source>there is no part %1</source>
        <translation>没有部位 %1</translation>
    </message>
    <message>
        <source>image_class_labels.txt and classes.txt give this image no class</source>
        <translation>image_class_labels.txt 和 classes.txt 没有给出此图像的类别</translation>
    </message>
    <message>
        <source>a box needs four numbers</source>
        <translation>边界框需要四个数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a class nor a number</source>
        <translation>“%1”既不是类别，也不是数字</translation>
    </message>
    <message>
        <source>the image&apos;s name does not start with its breed</source>
        <translation>图像的名称不是以其品种开头</translation>
    </message>
    <message>
        <source>no list names it</source>
        <translation>没有任何列表提到它</translation>
    </message>
    <message>
        <source>the flag is not 1, 0 or -1</source>
        <translation>标志不是 1、0 或 -1</translation>
    </message>
    <message>
        <source>the box has no area</source>
        <translation>边界框的面积为零</translation>
    </message>
    <message>
        <source>a box is given in pixels, not in fractions of the image</source>
        <translation>边界框应以像素给出，而不是图像的比例</translation>
    </message>
    <message>
        <source>%1 is in another group on an earlier line</source>
        <translation>%1 在前面的行中属于另一个组</translation>
    </message>
    <message>
        <source>line %1 gives no path</source>
        <translation>第 %1 行没有给出路径</translation>
    </message>
    <message>
        <source>line %1 gives no label</source>
        <translation>第 %1 行没有给出标签</translation>
    </message>
    <message>
        <source>the split &quot;%1&quot; is not train, val or test</source>
        <translation>划分“%1”不是 train、val 或 test</translation>
    </message>
    <message>
        <source>line %1 gives no split</source>
        <translation>第 %1 行没有给出划分</translation>
    </message>
    <message>
        <source>the split is blank, and no row is marked test. Mark the test rows, or remove the column</source>
        <translation>划分为空，且没有任何行标记为 test。请标记测试行，或删除该列</translation>
    </message>
    <message>
        <source>The score is mean average precision, since line %1 gives %2 a second label. Images with several labels: %3.</source>
        <translation>得分为平均精度均值，因为第 %1 行给了 %2 第二个标签。有多个标签的图像：%3。</translation>
    </message>
    <message>
        <source>two columns are called &quot;%1&quot;</source>
        <translation>有两列都名为“%1”</translation>
    </message>
    <message>
        <source>a box needs the columns x, y, width and height, or xmin, ymin, xmax and ymax</source>
        <translation>边界框需要 x、y、width 和 height 列，或 xmin、ymin、xmax 和 ymax 列</translation>
    </message>
    <message>
        <source>there are more cells than the header has. Put quotation marks around a cell that holds the separator</source>
        <translation>单元格比表头多。请给含有分隔符的单元格加上引号</translation>
    </message>
    <message>
        <source>%1 is not a list of images. It needs a header that names the columns path and label, separated by a comma, a semicolon or a tab.</source>
        <translation>%1 不是图像列表。它需要含有 path 和 label 列的表头，以逗号、分号或制表符分隔。</translation>
    </message>
    <message>
        <source>it shares its picture or group with %1, which is held out</source>
        <translation>它与留作评估的 %1 图像相同或同属一组</translation>
    </message>
    <message>
        <source>The given split tests no image of %1 of the %2 classes (%3), so its score is the mean over the others.</source>
        <translation>给定划分未测试 %2 个类别中的 %1 个（%3），因此其得分是其余类别的平均值。</translation>
    </message>
    <message>
        <source>it is not inside a class&apos;s folder</source>
        <translation>它不在任何类别的文件夹中</translation>
    </message>
    <message>
        <source>its box lies outside the picture</source>
        <translation>它的边界框位于图像之外</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>its %1 x %2 pixels exceed the limit of %3 megapixels</source>
        <translation>它的 %1 x %2 像素超过了 %3 百万像素的上限</translation>
    </message>
    <message>
        <source>the image is cut short or damaged</source>
        <translation>图像不完整或已损坏</translation>
    </message>
    <message>
        <source>No image in %1 can be read. The first is %2: %3.</source>
        <translation>%1 中没有可读取的图像。第一个是 %2：%3。</translation>
    </message>
    <message>
        <source>%1 has only one class, &quot;%2&quot;. At least two classes are needed, such as one folder for each.</source>
        <translation>%1 只有一个类别“%2”。至少需要两个类别，例如每类一个文件夹。</translation>
    </message>
    <message>
        <source>%1 gives no split of its own, so protocol.official cannot be true.</source>
        <translation>%1 没有自带的划分，因此 protocol.official 不能为 true。</translation>
    </message>
    <message>
        <source>%1 holds out every image, so none is left to train on. Mark some as train, or set protocol.official=false to split them at random.</source>
        <translation>%1 留出了全部图像，因此没有可用于训练的图像。请将一部分标记为 train，或设置 protocol.official=false 以随机划分。</translation>
    </message>
    <message>
        <source>The split that %1 gives is left without training or test images: they are unreadable, or share their pictures or groups.</source>
        <translation>%1 给定的划分中已没有训练图像或测试图像：它们无法读取，或者图像相同、同属一组。</translation>
    </message>
    <message>
        <source>The split that %1 gives has no training image of the class &quot;%2&quot;.</source>
        <translation>%1 给定的划分中没有类别“%2”的训练图像。</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has only one image, and needs one to train on and one to test. Add images or remove the class.</source>
        <translation>类别“%1”只有一张图像，而训练和测试各需要一张。请添加图像或移除该类别。</translation>
    </message>
    <message>
        <source>protocol.train asks for %1 training images a class, but the class &quot;%2&quot; has only %3 images, and one must be left to test.</source>
        <translation>protocol.train 要求每类 %1 张训练图像，但类别“%2”只有 %3 张图像，且必须留一张用于测试。</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; cannot be both trained and tested, because identical pictures and the images of a group stay on one side.</source>
        <translation>类别“%1”无法同时用于训练和测试，因为相同的图像和同一组的图像必须位于同一侧。</translation>
    </message>
    <message>
        <source>protocol.train asks for %1 training images a class, but the given split trains on only %2 of the class &quot;%3&quot;.</source>
        <translation>protocol.train 要求每类 %1 张训练图像，但给定划分中类别“%3”只有 %2 张训练图像。</translation>
    </message>
    <message>
        <source>protocol.images must be above protocol.train, to leave a test.</source>
        <translation>protocol.images 必须大于 protocol.train，才能留出测试图像。</translation>
    </message>
    <message>
        <source>Cannot write the sample dataset at %1: %2</source>
        <translation>无法在 %1 写入示例数据集：%2</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有引号没有闭合</translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it as UTF-8</source>
        <translation>它不是 UTF-8 文本。请将它保存为 UTF-8</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; could mark decimals or thousands. Use a decimal point and no other mark</source>
        <translation>“%1”中的逗号可能是小数点，也可能是千位分隔符。请只使用小数点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number below a billion</source>
        <translation>“%1”不是小于十亿的数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number</source>
        <translation>“%1”不是整数</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1，第 %2 行：%3。</translation>
    </message>
    <message>
        <source>%1 values were expected</source>
        <translation>应有 %1 个值</translation>
    </message>
    <message>
        <source>%1 has the shape (%2), but a feature map has three axes: height, width and channels.</source>
        <translation>%1 的形状为 (%2)，但特征图应有三个轴：高、宽和通道。</translation>
    </message>
    <message>
        <source>%1 has %2 cells, and the limit is %3.</source>
        <translation>%1 有 %2 个单元，而上限为 %3。</translation>
    </message>
    <message>
        <source>%1 holds NaN, infinity or a value beyond 1e12.</source>
        <translation>%1 含有 NaN、无穷大或超过 1e12 的值。</translation>
    </message>
    <message>
        <source>it is not a .npy file.</source>
        <translation>它不是 .npy 文件。</translation>
    </message>
    <message>
        <source>its header gives no shape.</source>
        <translation>它的文件头没有给出形状。</translation>
    </message>
    <message>
        <source>its values are not floats of 16, 32 or 64 bits.</source>
        <translation>它的值不是 16、32 或 64 位浮点数。</translation>
    </message>
    <message>
        <source>it must hold from 1 to %1 values.</source>
        <translation>它必须含有 1 到 %1 个值。</translation>
    </message>
    <message>
        <source>its size does not match its shape.</source>
        <translation>它的大小与形状不符。</translation>
    </message>
    <message>
        <source>descriptors.maps names a folder, but descriptors.channels=%1 does not use it. Set descriptors.channels to maps or sift+maps, or descriptors.maps to none.</source>
        <translation>descriptors.maps 指定了文件夹，但 descriptors.channels=%1 不会使用它。请把 descriptors.channels 设为 maps 或 sift+maps，或把 descriptors.maps 设为 none。</translation>
    </message>
    <message>
        <source>%1 has %2 channels, but the other feature maps have %3.</source>
        <translation>%1 有 %2 个通道，但其他特征图有 %3 个。</translation>
    </message>
    <message>
        <source>The feature map of %1 is missing: there is no %2.</source>
        <translation>缺少 %1 的特征图：%2 不存在。</translation>
    </message>
    <message>
        <source>%1 and %2 are different pictures, but both would get the feature map %3. Give each its own, under the image&apos;s folders and its whole name, as in 1.jpg.npy.</source>
        <translation>%1 和 %2 是不同的图片，却都会使用特征图 %3。请按图像所在的文件夹和完整文件名（如 1.jpg.npy）为每幅图像各存一个特征图。</translation>
    </message>
    <message>
        <source>%1 and %2 are different boxes, but both would get the feature map %3. Save each box as an image with its own map.</source>
        <translation>%1 和 %2 是不同的边界框，却都会使用特征图 %3。请把每个边界框另存为一幅图像，并配上各自的特征图。</translation>
    </message>
    <message>
        <source>The shape of %1 does not show which axis holds the channels. Set descriptors.axes to hwc or chw.</source>
        <translation>无法从 %1 的形状判断哪个轴是通道。请将 descriptors.axes 设为 hwc 或 chw。</translation>
    </message>
    <message>
        <source>The training images&apos; feature maps have %1 cells, too few for %2 words. Set encoding.method=none to pool them as they are, or lower vocabulary.size.</source>
        <translation>训练图像的特征图只有 %1 个单元，不足以学习 %2 个词。请设置 encoding.method=none 以直接池化，或降低 vocabulary.size。</translation>
    </message>
    <message>
        <source>The training images give %1 descriptors, too few for %2 words. Lower vocabulary.size or descriptors.stride, or raise image.side.</source>
        <translation>训练图像只给出 %1 个描述子，不足以学习 %2 个词。请降低 vocabulary.size 或 descriptors.stride，或提高 image.side。</translation>
    </message>
    <message>
        <source>No patch fits in the training images. Lower descriptors.window, or raise image.side.</source>
        <translation>训练图像中放不下任何图块。请降低 descriptors.window，或提高 image.side。</translation>
    </message>
    <message>
        <source>A kernel belongs to one layout, so pooling.search must be none.</source>
        <translation>一个核矩阵只对应一个布局，因此 pooling.search 必须为 none。</translation>
    </message>
    <message>
        <source>Adding a class reads the model&apos;s training images again, but %1 of %2 are gone or changed, such as %3.</source>
        <translation>添加类别需要重新读取模型的训练图像，但 %2 张中有 %1 张已丢失或改变，例如 %3。</translation>
    </message>
    <message>
        <source>The model has learnt the picture of %1 as &quot;%2&quot;, from %3. Take it out of the new class&apos;s images.</source>
        <translation>模型已从 %3 学习了 %1 的图片，类别为“%2”。请将它从新类别的图像中移除。</translation>
    </message>
    <message>
        <source>The new class needs a name.</source>
        <translation>新类别需要一个名称。</translation>
    </message>
    <message>
        <source>The model already has the class &quot;%1&quot;.</source>
        <translation>模型中已有类别“%1”。</translation>
    </message>
    <message>
        <source>There are no readable images of the class &quot;%1&quot;.</source>
        <translation>类别“%1”没有可读取的图像。</translation>
    </message>
    <message>
        <source>The model pools around annotated parts, and these images have none.</source>
        <translation>该模型在标注部位周围池化，而这些图像没有部位标注。</translation>
    </message>
    <message>
        <source>The model&apos;s scores for %1 overflow, so it is damaged.</source>
        <translation>模型对 %1 的得分溢出，模型已损坏。</translation>
    </message>
    <message>
        <source>it is not a Poolbench model.</source>
        <translation>它不是 Poolbench 模型。</translation>
    </message>
    <message>
        <source>a newer version of Poolbench wrote it (format %1; this version reads %2).</source>
        <translation>它由更新版本的 Poolbench 写入（格式 %1；此版本可读取 %2）。</translation>
    </message>
    <message>
        <source>it is damaged or incomplete.</source>
        <translation>它已损坏或不完整。</translation>
    </message>
    <message>
        <source>Cannot open the model %1: %2</source>
        <translation>无法打开模型 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not a Poolbench model, so no model replaces it. Choose another name.</source>
        <translation>%1 不是 Poolbench 模型，因此不会被模型覆盖。请另选名称。</translation>
    </message>
    <message>
        <source>descriptors.maps must name the folder of feature maps, but it is &quot;%1&quot;.</source>
        <translation>descriptors.maps 必须指定特征图文件夹，但它是“%1”。</translation>
    </message>
    <message>
        <source>vocabulary.selection chooses among the words of k-means, which encoding.method=%1 does not use.</source>
        <translation>vocabulary.selection 从 k-means 的词中选择，而 encoding.method=%1 不使用这些词。</translation>
    </message>
    <message>
        <source>vocabulary.samples=%1 is too few for vocabulary.size=%2.</source>
        <translation>对于 vocabulary.size=%2，vocabulary.samples=%1 太少。</translation>
    </message>
    <message>
        <source>classifier.solver=sgd works only with the linear kernel.</source>
        <translation>classifier.solver=sgd 只能用于线性核。</translation>
    </message>
    <message>
        <source>classifier.kernel=%1 needs pooled vectors without negative values, which encoding.method=%2 with pooling.operator=%3 does not give.</source>
        <translation>classifier.kernel=%1 需要没有负值的池化向量，而 encoding.method=%2 与 pooling.operator=%3 无法保证这一点。</translation>
    </message>
    <message>
        <source>pooling.search=bins works on Gram matrices, so it needs the linear kernel and classifier.solver=dual.</source>
        <translation>pooling.search=bins 基于 Gram 矩阵，因此需要线性核和 classifier.solver=dual。</translation>
    </message>
    <message>
        <source>descriptors.window=%1 does not fit in image.side=%2.</source>
        <translation>descriptors.window=%1 放不进 image.side=%2。</translation>
    </message>
    <message>
        <source>These settings give %1 patches an image, and the limit is %2. Raise descriptors.stride.</source>
        <translation>这些设置使每张图像有 %1 个图块，而上限是 %2。请提高 descriptors.stride。</translation>
    </message>
    <message>
        <source>These settings give vectors of %1 values, and the limit is %2. Use fewer bins or words.</source>
        <translation>这些设置使向量有 %1 个值，而上限是 %2。请减少区域数或词数。</translation>
    </message>
    <message>
        <source>The cache in %1 loses what is written to it.</source>
        <translation>%1 中的缓存会丢失写入的内容。</translation>
    </message>
    <message>
        <source>There are too few training images to hold any out for validation.</source>
        <translation>训练图像太少，无法留出一部分用于验证。</translation>
    </message>
    <message>
        <source>This work needs at least %1 GiB of memory, but the limit (--memory) is %2 GiB.</source>
        <translation>此工作至少需要 %1 GiB 内存，但上限 (--memory) 为 %2 GiB。</translation>
    </message>
    <message>
        <source>This work needs about %1 GiB of disk in %2, but only %3 GiB is free.</source>
        <translation>此工作在 %2 中约需 %1 GiB 磁盘空间，但只有 %3 GiB 可用。</translation>
    </message>
    <message>
        <source>There is no channel %1: these settings have %2.</source>
        <translation>没有通道 %1：这些设置只有 %2 个通道。</translation>
    </message>
    <message>
        <source>encoding.method=none has no vocabulary.</source>
        <translation>encoding.method=none 没有词典。</translation>
    </message>
    <message>
        <source>classifier.kernel: the intersection and chi2 kernels need pooled vectors without negative values.</source>
        <translation>classifier.kernel：intersection 和 chi2 核需要没有负值的池化向量。</translation>
    </message>
    <message>
        <source>Cannot keep the vectors that do not fit in memory in %1: %2</source>
        <translation>无法将内存放不下的向量保存到 %1：%2</translation>
    </message>
    <message>
        <source>The layer %1 needs a dataset with annotated parts.</source>
        <translation>层 %1 需要带有部位标注的数据集。</translation>
    </message>
    <message>
        <source>The layer %1 names a part beyond the dataset&apos;s %2.</source>
        <translation>层 %1 指定的部位超出了数据集的 %2 个部位。</translation>
    </message>
    <message>
        <source>Cannot read the layer &quot;%1&quot;: %2</source>
        <translation>无法解析层“%1”：%2</translation>
    </message>
    <message>
        <source>expected a form such as 2x2, 3x3@2x2, rect:0.25:0.25:0.5:0.5, parts or part:1:2.</source>
        <translation>应为 2x2、3x3@2x2、rect:0.25:0.25:0.5:0.5、parts 或 part:1:2 这样的形式。</translation>
    </message>
    <message>
        <source>each number must be from 1 to %1.</source>
        <translation>每个数都必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>expected rect:X:Y:WIDTH:HEIGHT, with fractions from 0 to 1.</source>
        <translation>应为 rect:X:Y:WIDTH:HEIGHT，各值为 0 到 1 的比例。</translation>
    </message>
    <message>
        <source>the rectangle has no area.</source>
        <translation>矩形的面积为零。</translation>
    </message>
    <message>
        <source>the rectangle reaches beyond the image.</source>
        <translation>矩形超出了图像。</translation>
    </message>
    <message>
        <source>expected part numbers from 1, as in part:1:2.</source>
        <translation>应为从 1 开始的部位编号，如 part:1:2。</translation>
    </message>
    <message>
        <source>the number after * must be above 0 and at most %1.</source>
        <translation>* 之后的数必须大于 0 且不超过 %1。</translation>
    </message>
    <message>
        <source>A layout may have at most %1 bins.</source>
        <translation>一个布局最多可有 %1 个区域。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be paired: they have different splits, because their images or labels differ (%3 and %4). Run both settings on one dataset.</source>
        <translation>%1 与 %2 无法配对：两者的图像或标签不同（%3 与 %4），因此划分不同。请在同一个数据集上运行这两种设置。</translation>
    </message>
    <message>
        <source>%1 is %2 and %3</source>
        <translation>%1 分别为 %2 和 %3</translation>
    </message>
    <message>
        <source>they were drawn differently</source>
        <translation>抽取方式不同</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be paired: they have different splits (%3). Run one of them again with the other&apos;s protocol.</source>
        <translation>%1 与 %2 无法配对：两者的划分不同（%3）。请用其中一个的实验协议重新运行另一个。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>%1 chose</source>
        <translation>%1 的选择</translation>
    </message>
    <message>
        <source>Not resolved: the difference of %1 points could be chance.</source>
        <translation>尚无定论：%1 个百分点的差异可能出于偶然。</translation>
    </message>
    <message>
        <source>%1 is better than %2, by %3 points.</source>
        <translation>%1 优于 %2，高 %3 个百分点。</translation>
    </message>
    <message>
        <source>%1 is worse than %2, by %3 points.</source>
        <translation>%1 不如 %2，低 %3 个百分点。</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2.</source>
        <translation>95% 区间：%1 至 %2。</translation>
    </message>
    <message>
        <source>Paired bootstrap over the images of the one split: %1.</source>
        <translation>对唯一划分中的图像做配对自助法：%1。</translation>
    </message>
    <message>
        <source>Corrected t-test (Nadeau and Bengio): %1. Plain paired t-test, which ignores that splits overlap: %2.</source>
        <translation>校正 t 检验（Nadeau 与 Bengio）：%1。忽略划分重叠的普通配对 t 检验：%2。</translation>
    </message>
    <message>
        <source>The solver did not converge in %1.</source>
        <translation>求解器在 %1 中未收敛。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>%1 by split</source>
        <translation>各划分的%1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Accuracy (%) by class</source>
        <translation>各类别的准确率 (%)</translation>
    </message>
    <message>
        <source>Average precision (%) by class</source>
        <translation>各类别的平均精度 (%)</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>Difference in points</source>
        <translation>差值（百分点）</translation>
    </message>
    <message>
        <source>Lower end</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper end</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The ends are those of the bootstrap&apos;s 95% interval.</source>
        <translation>上下限来自自助法的 95% 区间。</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>划分 %1</translation>
    </message>
    <message>
        <source>The bar is the corrected 95% interval of the mean of %1 splits.</source>
        <translation>误差线是 %1 个划分均值的校正 95% 区间。</translation>
    </message>
    <message>
        <source>The settings are the same.</source>
        <translation>设置相同。</translation>
    </message>
    <message>
        <source>%1, at both ends</source>
        <translation>%1，两端的部分</translation>
    </message>
    <message>
        <source>Over all splits, %1 fixes %2 predictions and breaks %3.</source>
        <translation>在所有划分中，%1 纠正了 %2 个预测，弄错了 %3 个。</translation>
    </message>
    <message>
        <source>Xie et al., Table I: layouts, with few training images</source>
        <translation>Xie 等，表 I：布局，训练图像较少</translation>
    </message>
    <message>
        <source>Xie et al., Table II: layouts, with many training images</source>
        <translation>Xie 等，表 II：布局，训练图像较多</translation>
    </message>
    <message>
        <source>Xie et al., Table III: normalization, on scenes</source>
        <translation>Xie 等，表 III：归一化，场景</translation>
    </message>
    <message>
        <source>Xie et al., Table IV: normalization, on objects</source>
        <translation>Xie 等，表 IV：归一化，物体</translation>
    </message>
    <message>
        <source>Xie et al., Table V: GRSP and HFN, on scenes</source>
        <translation>Xie 等，表 V：GRSP 与 HFN，场景</translation>
    </message>
    <message>
        <source>Xie et al., Table VI: GRSP and HFN, on objects</source>
        <translation>Xie 等，表 VI：GRSP 与 HFN，物体</translation>
    </message>
    <message>
        <source>Xie et al., Table VII: GRSP and HFN, on fine-grained objects</source>
        <translation>Xie 等，表 VII：GRSP 与 HFN，细粒度物体</translation>
    </message>
    <message>
        <source>Xie et al., Fig. 4: the power p and the coefficient w</source>
        <translation>Xie 等，图 4：幂次 p 与系数 w</translation>
    </message>
    <message>
        <source>Huang et al., Table 2: dictionaries of four sizes</source>
        <translation>Huang 等，表 2：四种大小的词典</translation>
    </message>
    <message>
        <source>Huang et al., Fig. 3: accuracy against dictionary size</source>
        <translation>Huang 等，图 3：准确率与词典大小</translation>
    </message>
    <message>
        <source>Huang et al., Fig. 4: the dictionary on indoor scenes</source>
        <translation>Huang 等，图 4：室内场景上的词典</translation>
    </message>
    <message>
        <source>There is no table or figure &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有名为“%1”的表或图。请从以下选择：%2。</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The rows and the columns need two different settings.</source>
        <translation>行和列需要两个不同的设置。</translation>
    </message>
    <message>
        <source>%1 has more than %2 values. Use it for the rows.</source>
        <translation>%1 的取值超过 %2 个。请将它用作行。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The rows also differ in: %1.</source>
        <translation>各行的其他不同之处：%1。</translation>
    </message>
    <message>
        <source>The runs in a row also differ in: %1.</source>
        <translation>同一行中各运行的其他不同之处：%1。</translation>
    </message>
    <message>
        <source>The solver did not converge in some of these runs.</source>
        <translation>求解器在其中一些运行中未收敛。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>The length is that of one descriptor type, as in the paper.</source>
        <translation>与论文一致，长度按一种描述子计算。</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>At p = inf the formulas make hierarchical and separate normalization the same, although the paper prints different figures for them.</source>
        <translation>p = inf 时，按公式分层归一化与分别归一化相同，尽管论文为两者给出了不同的数值。</translation>
    </message>
    <message>
        <source>The paper is inconsistent on which GRSP layout Scene-15 uses, so both are run.</source>
        <translation>论文对 Scene-15 使用哪种 GRSP 布局的说法不一致，因此两种都运行。</translation>
    </message>
    <message>
        <source>%1 + parts</source>
        <translation>%1 + 部位</translation>
    </message>
    <message>
        <source>%1 + parts and groups</source>
        <translation>%1 + 部位与部位组</translation>
    </message>
    <message>
        <source>The paper detects parts and learns their groups. Ours are annotated, and grouped into head, body and legs, so those figures are not comparable.</source>
        <translation>论文检测部位并学习其分组。这里的部位来自标注，并分为头、躯干和腿，因此这些数值不可比较。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Other authors&apos; figures are as the paper quotes them.</source>
        <translation>其他作者的数值按论文的引用给出。</translation>
    </message>
    <message>
        <source>The paper draws this for Caltech101 and prints no values, so the grid is ours. The normalization is global.</source>
        <translation>论文在 Caltech101 上绘制此图且未给出数值，因此取值网格是我们选定的。归一化方法为 global。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Spatial pyramid (Lazebnik)</source>
        <translation>空间金字塔 (Lazebnik)</translation>
    </message>
    <message>
        <source>Soft assignment (Van Gemert)</source>
        <translation>软分配 (Van Gemert)</translation>
    </message>
    <message>
        <source>Discriminative dictionary</source>
        <translation>判别式词典</translation>
    </message>
    <message>
        <source>Our soft assignment uses the same pyramid and kernel as the rest.</source>
        <translation>这里的软分配与其余方法使用相同的金字塔和核函数。</translation>
    </message>
    <message>
        <source>The paper states no dictionary size here; 400 words is its best on Scene-15. Its text gives no values for the six other methods that it draws.</source>
        <translation>论文在此未说明词典大小；400 个词是它在 Scene-15 上的最佳值。对于图中的其他六种方法，正文没有给出数值。</translation>
    </message>
    <message>
        <source>This table varies %1 itself, so it can only pick rows by it: %2.</source>
        <translation>此表本身就在改变 %1，因此只能用它来挑选行：%2。</translation>
    </message>
    <message>
        <source>%1: a paper&apos;s table takes one value of each setting.</source>
        <translation>%1：论文表格的每个设置只能取一个值。</translation>
    </message>
    <message>
        <source>Changed from the paper: %1.</source>
        <translation>与论文不同之处：%1。</translation>
    </message>
    <message>
        <source>Tables IV and VI disagree on one HFN figure here. Each shows its own.</source>
        <translation>表 IV 与表 VI 在此处有一个 HFN 数值不一致。各表显示各自的数值。</translation>
    </message>
    <message>
        <source>The paper prints no figures for this dataset in this table.</source>
        <translation>论文的这张表没有给出此数据集的数值。</translation>
    </message>
    <message>
        <source>They are in %1.</source>
        <translation>它们在 %1 中。</translation>
    </message>
    <message>
        <source>Classes: %1 here, %2 in the paper.</source>
        <translation>类别数：此处为 %1，论文中为 %2。</translation>
    </message>
    <message>
        <source>Training images a class: %1 here, %2 in the paper.</source>
        <translation>每类训练图像数：此处为 %1，论文中为 %2。</translation>
    </message>
    <message>
        <source>Training and test images: %1 and %2 here, %3 and %4 in the paper.</source>
        <translation>训练和测试图像数：此处为 %1 和 %2，论文中为 %3 和 %4。</translation>
    </message>
    <message>
        <source>Ours and the printed figures are not comparable.</source>
        <translation>我们的结果与论文中的数值不可比。</translation>
    </message>
    <message>
        <source>not converged</source>
        <translation>未收敛</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>论文值</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>%1, printed</source>
        <translation>%1，论文值</translation>
    </message>
    <message>
        <source>The best %1 of %2 series.</source>
        <translation>%2 个系列中最好的 %1 个。</translation>
    </message>
    <message>
        <source>The best %1 of %2 rows.</source>
        <translation>%2 行中最好的 %1 行。</translation>
    </message>
    <message>
        <source>Vector length</source>
        <translation>向量长度</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>用时（秒）</translation>
    </message>
    <message>
        <source>A run&apos;s time leaves out whatever it found in the cache.</source>
        <translation>运行的用时不含它在缓存中找到的部分。</translation>
    </message>
    <message>
        <source>There is no plot &quot;%1&quot;. The plots are: %2.</source>
        <translation>没有名为“%1”的图表。可用的图表：%2。</translation>
    </message>
    <message>
        <source>Mean and standard deviation over the splits.</source>
        <translation>各划分的均值和标准差。</translation>
    </message>
    <message>
        <source>%1 (synthetic)</source>
        <translation>%1（合成）</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>mAP (%)</source>
        <translation>mAP (%)</translation>
    </message>
    <message>
        <source>Accuracy or mAP (%)</source>
        <translation>准确率或 mAP (%)</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Run %1 (%2)</source>
        <translation>运行 %1（%2）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>尝试数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 has no result: its status is &quot;%2&quot;.</source>
        <translation>%1 没有结果：其状态为“%2”。</translation>
    </message>
    <message>
        <source>%1: confusion matrix</source>
        <translation>%1：混淆矩阵</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>Test images by predicted class, summed over the splits.</source>
        <translation>按预测类别统计的测试图像数，各划分求和。</translation>
    </message>
    <message>
        <source>Share of the true class (%)</source>
        <translation>占真实类别的比例 (%)</translation>
    </message>
    <message>
        <source>The columns are the predicted classes.</source>
        <translation>各列为预测的类别。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>%1, AP %2</source>
        <translation>%1，AP %2</translation>
    </message>
    <message>
        <source>No test image has this class.</source>
        <translation>没有测试图像属于此类别。</translation>
    </message>
    <message>
        <source>The test images of split %1.</source>
        <translation>划分 %1 的测试图像。</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>%1 chose %2 in split %3.</source>
        <translation>%1 在划分 %3 中选择了 %2。</translation>
    </message>
    <message>
        <source>%1 chose %2 in splits %3.</source>
        <translation>%1 在划分 %3 中选择了 %2。</translation>
    </message>
    <message>
        <source>%1: a table&apos;s name ends in .csv, .md, .tex or .txt.</source>
        <translation>%1：表格的文件名应以 .csv、.md、.tex 或 .txt 结尾。</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Gain (bits)</source>
        <translation>增益（比特）</translation>
    </message>
    <message>
        <source>For class</source>
        <translation>对应类别</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>卡方值</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Word %1 against each class</source>
        <translation>词 %1 与各类别</translation>
    </message>
    <message>
        <source>The highest %1 of %2 classes.</source>
        <translation>%2 个类别中最高的 %1 个。</translation>
    </message>
    <message>
        <source>Selection passes</source>
        <translation>选词轮数</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Met the rule</source>
        <translation>符合规则</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The words of pass %1</source>
        <translation>第 %1 轮的词</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>舍弃</translation>
    </message>
    <message>
        <source>Word %1, kept as word %2</source>
        <translation>词 %1，保留为词 %2</translation>
    </message>
    <message>
        <source>Word %1, dropped</source>
        <translation>词 %1，已舍弃</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. The nearest is %2. The presets are %3.</source>
        <translation>没有名为“%1”的预设。最接近的是 %2。可用的预设：%3。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The nearest is %2.</source>
        <translation>没有名为“%1”的设置。最接近的是 %2。</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或 %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 的数</translation>
    </message>
    <message>
        <source>whole numbers from %1 to %2, joined by +</source>
        <translation>%1 到 %2 的整数，用 + 连接</translation>
    </message>
    <message>
        <source>%1, or several joined by +</source>
        <translation>%1，或用 + 连接的多个值</translation>
    </message>
    <message>
        <source>a layout such as 1x1+3x3@2x2</source>
        <translation>形如 1x1+3x3@2x2 的布局</translation>
    </message>
    <message>
        <source>layouts joined by /</source>
        <translation>用 / 连接的多个布局</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. It takes %3.</source>
        <translation>%1 不能为“%2”。可取的值：%3。</translation>
    </message>
    <message>
        <source>One value holds no comma: write decimals with a point.</source>
        <translation>单个值不能含逗号：小数请用小数点。</translation>
    </message>
    <message>
        <source>%1 must be a multiple of 4, and %2 is not.</source>
        <translation>%1 必须是 4 的倍数，而 %2 不是。</translation>
    </message>
    <message>
        <source>%1: %2 stands alone, and cannot be joined by +.</source>
        <translation>%1：%2 只能单独使用，不能用 + 连接。</translation>
    </message>
    <message>
        <source>%1 is %2 where a number is needed.</source>
        <translation>此处需要数值，但 %1 为 %2。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 takes text or a number, or one list of them.</source>
        <translation>%1 的值应为文本、数值或它们组成的一个列表。</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 给出了两次。</translation>
    </message>
    <message>
        <source>preset belongs above the first [table].</source>
        <translation>preset 应写在第一个 [表] 之前。</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 没有值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE.</source>
        <translation>“%1”不符合 KEY=VALUE 的形式。</translation>
    </message>
    <message>
        <source>The sweep has %1 runs, and the limit is %2.</source>
        <translation>此参数扫描有 %1 次运行，而上限是 %2。</translation>
    </message>
    <message>
        <source>Cannot use the stored runs in %1: %2</source>
        <translation>无法使用 %1 中保存的运行：%2</translation>
    </message>
    <message>
        <source>Cannot change %1: it is read-only.</source>
        <translation>无法修改 %1：它是只读的。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>There is no run %1 in %2.</source>
        <translation>%2 中没有运行 %1。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>Cannot store runs in %1: %2</source>
        <translation>无法在 %1 中保存运行：%2</translation>
    </message>
    <message>
        <source>Run %1 has no result, since it has not finished.</source>
        <translation>运行 %1 尚未完成，因此没有结果。</translation>
    </message>
    <message>
        <source>A run failed in %1: %2</source>
        <translation>%1 中有一次运行失败：%2</translation>
    </message>
    <message>
        <source>%1 describes no task.</source>
        <translation>%1 没有描述任何任务。</translation>
    </message>
    <message>
        <source>The dataset %1 or the program has changed since this task was submitted. Submit the sweep again.</source>
        <translation>提交此任务之后，数据集 %1 或程序已改变。请重新提交参数扫描。</translation>
    </message>
    <message>
        <source>Cannot write %1: end its name in .npy for NumPy, or .svm for LIBSVM.</source>
        <translation>无法写入 %1：NumPy 文件名应以 .npy 结尾，LIBSVM 文件名应以 .svm 结尾。</translation>
    </message>
    <message>
        <source>The model learnt from images cropped to their boxes. No box is known for %1 of %2 images, so those are read whole.</source>
        <translation>该模型是从按边界框裁剪的图像中学习的。%2 张图像中有 %1 张没有已知的边界框，因此将整幅读取。</translation>
    </message>
    <message>
        <source>%1 is not in the model&apos;s dataset, so %2 may be another image&apos;s feature map. Put its map beside it, or name the folder of maps with --maps on the command line.</source>
        <translation>%1 不在该模型的数据集中，因此 %2 可能是另一幅图像的特征图。请把它的特征图放在它旁边，或在命令行中用 --maps 指定特征图文件夹。</translation>
    </message>
    <message>
        <source>Run %1 cannot be resumed, since the program or its input files have changed. Run its settings again.</source>
        <translation>程序或输入文件已改变，运行 %1 无法继续。请重新运行它的设置。</translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>%1 failed for the job %2: %3</source>
        <translation>对作业 %2 执行 %1 失败：%3</translation>
    </message>
    <message>
        <source>%1 cannot be passed to sbatch: a sweep sets its own array, job name, folder and logs. --sbatch=--array=%N runs at most N tasks at once.</source>
        <translation>不能把 %1 传给 sbatch：作业数组、作业名、文件夹和日志由扫描自行设定。--sbatch=--array=%N 可限制同时最多运行 N 个任务。</translation>
    </message>
    <message>
        <source>Slurm is not available here: there is no %1 on the PATH. The same sweep runs on this machine with poolbench run.</source>
        <translation>此处无法使用 Slurm：PATH 中没有 %1。可用 poolbench run 在本机运行同样的参数扫描。</translation>
    </message>
    <message>
        <source>The workspace %1 is a file, and must be a folder.</source>
        <translation>工作区 %1 是文件，而它必须是文件夹。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>The workspace %1 lies inside the dataset %2. Choose another folder for the workspace.</source>
        <translation>工作区 %1 位于数据集 %2 之内。请为工作区另选一个文件夹。</translation>
    </message>
    <message>
        <source>The dataset of run %1 is no longer at %2. Run anything on it from its new place, and it will be found again.</source>
        <translation>运行 %1 的数据集已不在 %2。从新位置对它做任意一次运行，即可重新找到它。</translation>
    </message>
    <message>
        <source>The images or labels in %1 have changed since run %2.</source>
        <translation>自运行 %2 以来，%1 中的图像或标签已改变。</translation>
    </message>
    <message>
        <source>The figure is too large for a PNG file.</source>
        <translation>此图太大，无法保存为 PNG 文件。</translation>
    </message>
    <message>
        <source>%1: a figure&apos;s name ends in .svg, .pdf or .png.</source>
        <translation>%1：图的文件名应以 .svg、.pdf 或 .png 结尾。</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，剩余 %2</translation>
    </message>
    <message>
        <source>No image of %1 can be read.</source>
        <translation>%1 中没有可读取的图像。</translation>
    </message>
</context>
<context>
    <name>poolbench::ValuePicker</name>
    <message>
        <source>Values to sweep</source>
        <translation>要扫描的取值</translation>
    </message>
    <message>
        <source>Other values, with spaces between</source>
        <translation>其他取值，用空格分隔</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
</context>
<context>
    <name>poolbench::ViewStack</name>
    <message>
        <source>No dataset is open</source>
        <translation>尚未打开数据集</translation>
    </message>
    <message>
        <source>Open a folder of images, or drop one on this window.</source>
        <translation>请打开一个图像文件夹，或把它拖放到此窗口。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation>复现</translation>
    </message>
</context>
<context>
    <name>poolbench::VocabularyView</name>
    <message>
        <source>Show the words</source>
        <translation>显示视觉词</translation>
    </message>
    <message>
        <source>Open a dataset</source>
        <translation>打开数据集</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>视觉词</translation>
    </message>
    <message>
        <source>Selection passes</source>
        <translation>选词轮数</translation>
    </message>
    <message>
        <source>Cannot show the words</source>
        <translation>无法显示视觉词</translation>
    </message>
    <message>
        <source>Table of words…</source>
        <translation>词表…</translation>
    </message>
    <message>
        <source>This selection pass…</source>
        <translation>本轮选词…</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Learn the words for the settings in the editor.</source>
        <translation>按编辑器中的设置学习视觉词。</translation>
    </message>
    <message>
        <source>Descriptors</source>
        <translation>描述子</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>The visual words</source>
        <translation>视觉词</translation>
    </message>
    <message>
        <source>No dataset is open</source>
        <translation>尚未打开数据集</translation>
    </message>
    <message>
        <source>See each word&apos;s nearest patches, how well it tells the classes apart, and where it fires, for the settings in the editor.</source>
        <translation>按编辑器中的设置，查看每个词最近的图块、它区分类别的能力，以及它在何处被激活。</translation>
    </message>
    <message>
        <source>Set word selection to discriminative to see these.</source>
        <translation>将“选词”设为 discriminative 才能看到这些内容。</translation>
    </message>
    <message>
        <source>The settings have changed since these words were learnt.</source>
        <translation>学习这些词之后，设置已改变。</translation>
    </message>
    <message>
        <source>Every word is in every image. Try more words, or a higher presence.</source>
        <translation>每个词都出现在每张图像中。请增加词数，或提高出现次数。</translation>
    </message>
    <message>
        <source>%1 words, measured on this split&apos;s training images.</source>
        <translation>%1 个词，在此划分的训练图像上测得。</translation>
    </message>
</context>
<context>
    <name>poolbench::WordPanel</name>
    <message>
        <source>Nearest patches</source>
        <translation>最近的图块</translation>
    </message>
    <message>
        <source>Where the word fires</source>
        <translation>该词被激活的位置</translation>
    </message>
    <message>
        <source>No patch of the training images is nearest to this word.</source>
        <translation>训练图像中没有以此词为最近词的图块。</translation>
    </message>
    <message>
        <source>Choose a patch to see its image.</source>
        <translation>选择一个图块以查看它所在的图像。</translation>
    </message>
    <message>
        <source>Where it fires</source>
        <translation>激活位置</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>This word&apos;s chi-square…</source>
        <translation>此词的卡方值…</translation>
    </message>
    <message>
        <source>Where this word fires…</source>
        <translation>此词的激活位置…</translation>
    </message>
    <message>
        <source>The patches nearest to word %1</source>
        <translation>与词 %1 最近的图块</translation>
    </message>
    <message>
        <source>Patches in %1: %2</source>
        <translation>%1 中的图块：%2</translation>
    </message>
</context>
</TS>

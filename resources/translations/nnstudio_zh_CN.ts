<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>nnstudio</name>
  <message>
   <location filename="../../nnstudio/analysis/clustering/zones.py" />
   <source>{zone}: {share:.0%}</source>
   <translation>{zone}：{share:.0%}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/clustering/zones.py" />
   <source>{low:.12g} to {high:.12g}</source>
   <translation>{low:.12g} 至 {high:.12g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>Give at least one value of {name} to compare.</source>
   <translation>请至少给出 {name} 的一个取值用于对比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>{model} has no setting to compare.</source>
   <translation>{model} 没有可供对比的设置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>A comparison cannot vary “{name}”. It can vary: {names}.</source>
   <translation>对比实验不能改变“{name}”。可以改变的有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>That makes {count} configurations, and a comparison takes at most {most}. Give fewer values.</source>
   <translation>这样共有 {count} 个对比方案，而一次对比实验最多 {most} 个。请减少取值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>The number of seeds is a whole number from 1 to {most}.</source>
   <translation>种子个数应为 1 到 {most} 的整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/entrants.py" />
   <source>“{name}” cannot enter a comparison of methods. Choose among {names}.</source>
   <translation>“{name}”不能参加方法对比。请从 {names} 中选择。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/entrants.py" />
   <source>Methods are compared on test rows, and there are none. It takes ten rows or more, and a “Test on” other than nothing.</source>
   <translation>方法对比要用测试集，但现在没有。至少需要 10 个样本，并且不能设为不测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>fold</source>
   <translation>折</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>centred RMS error, in steps of 0.25</source>
   <translation>中心化均方根误差，间隔 0.25</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>SD / measured SD</source>
   <translation>标准差 / 实测标准差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>correlation</source>
   <translation>相关系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>measured</source>
   <translation>实测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>RMSE / SD</source>
   <translation>RMSE / 标准差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Macro F1</source>
   <translation>宏平均 F1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method was tested on the same {folds} folds, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法使用相同的 {folds} 折交叉验证，共 {seeds} 个随机种子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method was tested on the same held-out rows, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法使用相同的测试集，共 {seeds} 个随机种子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method was tested on the split column's test rows, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法都使用划分列指定的测试集，共 {seeds} 个随机种子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method predicted the same latest rows from earlier ones, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法都用较早的样本预测同一批最新样本，共 {seeds} 个随机种子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>cannot run</source>
   <translation>无法运行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>best mean</source>
   <translation>均值最优</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>too few to test</source>
   <translation>太少，无法检验</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>worse, {p}</source>
   <translation>显著较差，{p}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>within noise, {p}</source>
   <translation>差异不显著，{p}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Seconds</source>
   <translation>秒数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Against the best</source>
   <translation>与最优者相比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{best} beats every other method by more than the noise.</source>
   <translation>{best}显著优于其他所有方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{best} has the best mean, but its lead over every other method is within the noise.</source>
   <translation>{best}的均值最优，但与其他各方法的差异都不显著。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{best} has the best mean. Its lead is beyond the noise only over: {names}.</source>
   <translation>{best}的均值最优，但只显著优于：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Rows that belong together stayed on one side.</source>
   <translation>同组样本始终划在同一侧。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Each was tuned on the training rows alone. Seconds are for one tuning and fit.</source>
   <translation>调参只用训练集。秒数为一次调参和拟合的用时。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{method} keeps the settings that you chose.</source>
   <translation>{method}沿用你选定的设置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Mean ± SD; p by the corrected resampled t-test, with Holm's adjustment.</source>
   <translation>表中为均值 ± 标准差；p 值来自校正重抽样 t 检验，并经 Holm 校正。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Mean ± SD; p by a paired t-test on the test rows, with Holm's adjustment. It holds for these training rows only.</source>
   <translation>表中为均值 ± 标准差；p 值来自测试集上的配对 t 检验，并经 Holm 校正，只对这一训练集成立。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{name}: {value}</source>
   <translation>{name}：{value}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Methods compared</source>
   <translation>方法对比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Fold by fold</source>
   <translation>各折得分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>The nearer a method lies to the measured point, the better. A constant bias does not show.</source>
   <translation>离实测点越近的方法越好。图中看不出恒定的偏差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Taylor diagram: {target}</source>
   <translation>泰勒图：{target}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/trials.py" />
   <source>Some of its predictions are not finite numbers.</source>
   <translation>部分预测结果不是有限数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>No curves to show yet.</source>
   <translation>还没有可显示的曲线。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>validation {unit}</source>
   <translation>验证 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>cross-validation {unit}</source>
   <translation>交叉验证 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>training {unit}</source>
   <translation>训练 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>validation error</source>
   <translation>验证误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>training error</source>
   <translation>训练误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>seconds</source>
   <translation>秒</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>epoch</source>
   <translation>迭代轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/pool.py" />
   <source>Its process ended early, perhaps for lack of memory.</source>
   <translation>该进程提前结束，可能是内存不足。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>{count} diverged</source>
   <translation>{count} 次发散</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>{count} failed</source>
   <translation>{count} 次失败</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>{done} of {count} run</source>
   <translation>已运行 {done}/{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median MSE on held-out rows. That is not a test score: the final network is tested separately.</source>
   <translation>按留出样本上 MSE 的中位数排名。这不是测试得分：所保留的网络会另行测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median validation error. The test rows are kept for Results.</source>
   <translation>按验证误差的中位数排名。测试集留给“结果”页使用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median leave-one-out error. The test rows are kept for Results.</source>
   <translation>按留一法误差的中位数排名。测试集留给“结果”页使用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median training error, which rewards memorising: there are no validation rows.</source>
   <translation>没有验证集，因此按训练误差的中位数排名，这对过拟合的网络有利。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>This model has no error to rank by, so the table gives its {curve}.</source>
   <translation>此模型没有可用于排名的误差，因此表中给出的是{curve}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>The curves are on different scales, so the table gives MSE in the target's units.</source>
   <translation>各曲线的尺度不同，因此表中给出按目标原单位计算的 MSE。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>These settings give the configurations different training rows.</source>
   <translation>在这些设置下，各方案的训练样本并不相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Validation</source>
   <translation>验证</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Leave-one-out</source>
   <translation>留一法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Training</source>
   <translation>训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Median</source>
   <translation>中位数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Held out</source>
   <translation>留出样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Configuration</source>
   <translation>对比方案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Range</source>
   <translation>范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Epochs</source>
   <translation>轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>At goal</source>
   <translation>达标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Remark</source>
   <translation>备注</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/selection.py" />
   <source>These settings won a comparison of {count} configurations. So that this does not flatter the test score, each fold is predicted by the configuration that wins without its rows.</source>
   <translation>这组设置在 {count} 个对比方案中胜出。为避免测试得分虚高，每一折都由不计该折样本时胜出的方案来预测。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>Partial dependence on {names}</source>
   <translation>对 {names} 的部分依赖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>Mean prediction over {count} training {count:row|rows}. It shows no cause, and is a guess where rows are few or inputs are correlated.</source>
   <translation>{count} 个训练样本上的平均预测值。它不说明因果关系；在样本稀少或输入相关之处只是推测。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>training rows</source>
   <translation>训练集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>deciles of the rows</source>
   <translation>样本的十分位数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>These two inputs have too many labels to draw together. Choose one of them.</source>
   <translation>这两个输入的标签太多，无法画在一起。请只选其中一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>Partial dependence takes one input, or two different ones.</source>
   <translation>部分依赖需要一个输入，或两个不同的输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>The network has no input “{name}”. Choose from {names}.</source>
   <translation>网络没有输入“{name}”。请从 {names} 中选择。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>“{name}” is constant in the training rows. Choose another input.</source>
   <translation>“{name}”在训练集中是常数。请另选一个输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Shuffling</source>
   <translation>置换重要性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Garson</source>
   <translation>Garson 算法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Olden</source>
   <translation>Olden 连接权法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Mean impact value</source>
   <translation>平均影响值（MIV）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sobol indices</source>
   <translation>Sobol 指数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>{first} {second}</source>
   <translation>{first}{second}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>First-order index</source>
   <translation>一阶指数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>input</source>
   <translation>输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>There is no method “{name}”. Choose one of {names}.</source>
   <translation>没有“{name}”这种方法。请从 {names} 中选择。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Accuracy lost, points</source>
   <translation>准确率下降（百分点）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Rise in RMSE</source>
   <translation>RMSE 增量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>It gives no direction, and inputs that carry the same information can hide each other.</source>
   <translation>它不反映影响的方向；含有相同信息的输入可能互相掩盖。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Garson's and Olden's methods need layers of weights, as in one back-propagation network. Choose another method.</source>
   <translation>Garson 算法和 Olden 连接权法需要像单个 BP 网络那样的分层权值。请另选一种方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Share of the weights, %</source>
   <translation>权值占比（%）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Garson: each input's share of the absolute weights on the way to the output. It gives no direction, ignores biases and saturation, and changes with the initial weights.</source>
   <translation>Garson 算法：各输入在通往输出的权值绝对值中所占的比例。它不反映方向，不考虑偏置与饱和，且随初始权值而变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>An input with labels has a weight for each label, which inflates its share.</source>
   <translation>类别型输入的每个标签各有权值，因此其占比偏高。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sum of weight products</source>
   <translation>权值乘积之和</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Olden: the products of the weights along each path, summed. The sign is the direction. An effect that rises and then falls can cancel, and the size changes with the initial weights.</source>
   <translation>Olden 连接权法：把每条路径上的权值相乘再求和，正负号表示方向。先升后降的影响可能互相抵消，数值大小随初始权值而变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>These weights are the small network's, not the committee's.</source>
   <translation>这里用的是小网络的权值，而不是集成的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>The inputs are not scaled, so their weights also reflect their units.</source>
   <translation>输入未经归一化，因此权值还受量纲影响。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>An input with labels has no direction: it shows its highest label less its lowest.</source>
   <translation>类别型输入没有方向：所示为最高的标签与最低的标签之差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Mean impact value: the prediction with an input 10% higher, less that with it 10% lower, averaged over {count} training {count:row|rows}. The sign is the direction. It favours inputs that lie far from zero, and opposite effects cancel.</source>
   <translation>平均影响值：某输入增加 10% 与减少 10% 时的预测值之差，在 {count} 个训练样本上取平均，正负号表示方向。它偏向取值远离零的输入，且方向相反的影响会互相抵消。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>A date moves by 10% of its range: {names}.</source>
   <translation>日期按其范围的 10% 增减：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Change in probability</source>
   <translation>概率的变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Change in prediction</source>
   <translation>预测值的变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sobol indices take at most {most} inputs, and this network has {count}. Choose another method.</source>
   <translation>Sobol 指数最多支持 {most} 个输入，而此网络有 {count} 个。请另选一种方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Some predictions within the training range are not finite. Train the network again.</source>
   <translation>训练范围内有些预测值不是有限数。请重新训练网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sobol: the share of the prediction's variance due to an input alone (first-order), and with its interactions (total). Inputs vary evenly and independently over their training ranges, so where they are correlated, it includes mixes that no row has.</source>
   <translation>Sobol 指数：预测值的方差中，由某输入单独引起的比例（一阶），以及连同交互作用的比例（总效应）。各输入在训练范围内独立、均匀地取值，因此输入相关时，会包含样本中不存在的组合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Total index</source>
   <translation>总效应指数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Target “{target}”: {finding}</source>
   <translation>目标“{target}”：{finding}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>{share} right</source>
   <translation>准确率 {share}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>RMSE {rmse}</source>
   <translation>RMSE {rmse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Leave out {names}</source>
   <translation>去掉 {names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Overfitted: {train} on its training rows, but {test} on test rows. It needs more rows, or a simpler network.</source>
   <translation>过拟合：训练集上 {train}，而测试集上 {test}。需要更多的样本，或更简单的网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Use fewer hidden units</source>
   <translation>减少隐含神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than a constant prediction: {network} against {baseline}. These inputs may say nothing about the target.</source>
   <translation>并不比始终预测同一个值更好：网络 {network}，基准 {baseline}。这些输入可能与目标无关。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than a linear model: {network} against {baseline}. The simpler model is easier to defend.</source>
   <translation>并不比线性模型更好：网络 {network}，线性模型 {baseline}。更简单的模型更有说服力。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Remove the hidden layer</source>
   <translation>去掉隐含层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Boosted trees do better, by more than chance: {baseline} against the network's {network}. A network may be the wrong tool for this table, or may need other settings.</source>
   <translation>梯度提升树更好，且差距超出随机波动：其结果为 {baseline}，网络为 {network}。神经网络可能不适合这份数据，或需要换一组设置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Look further back</source>
   <translation>增加滞后步数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Only copying the last value: {network}, and a plain copy has {baseline}. Its curve looks close, but it predicts no change.</source>
   <translation>只是在照搬上一个值：网络 {network}，直接照搬 {baseline}。曲线看似贴近，却预见不到任何变化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than repeating the last value: {network} against {baseline}.</source>
   <translation>并不比重复上一个值更好：网络 {network}，基准 {baseline}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than repeating the last season: {network} against {baseline}.</source>
   <translation>不优于重复上一周期：{network}，对比 {baseline}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Outside the training range: {share} of the test rows have a value of {names} unlike any in the training rows, so the predictions there are extrapolations.</source>
   <translation>超出训练范围：{share} 的测试样本中，{names} 的取值与训练样本都不相近，其预测结果属于外推，并不可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>{names} alone gives away “{target}”. If it is computed from the target, or known only afterwards, these scores are too good to be true.</source>
   <translation>仅凭 {names} 就能得知“{target}”。如果它是由目标算出的，或者事后才能知道，那么这些指标好得不可信。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Never or hardly ever predicted: {names}, with {hits} of {rows} rows found. The accuracy hides this. Raise the cost of missing such a class, or add rows of it.</source>
   <translation>从未或几乎从未被预测到的类别：{names}，{rows} 个样本中只找出 {hits} 个。准确率掩盖了这一点。请提高漏判该类别的代价，或增加该类别的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Balance the classes</source>
   <translation>同等对待各类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Use back-propagation, and balance the classes</source>
   <translation>改用反向传播，并同等对待各类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/outliers.py" />
   <source>“{target}” has {count} {count:value|values} far from all the others, up to {value} (rows: {rows}). Such values rule the training and the scores. If they are mistakes, correct them or empty their cells.</source>
   <translation>“{target}”有 {count} 个值远离其余各值，最远的是 {value}（行：{rows}）。这类值会左右训练和评分。如果是录入错误，请更正或清空这些单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Dashed: predicted = measured. Solid: the least-squares line.</source>
   <translation>虚线：预测值 = 实测值。实线：最小二乘拟合线。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Solid: the least-squares line. Test points come from before the final network learned from all the rows.</source>
   <translation>实线：最小二乘拟合线。测试点是在最终网络学习全部样本之前得到的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>{part}: R = {r}</source>
   <translation>{part}：R = {r}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Regression of {name}</source>
   <translation>{name} 的回归图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>predicted</source>
   <translation>预测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>predicted − measured</source>
   <translation>预测值 − 实测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Rows</source>
   <translation>样本数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Errors in {name} ({part})</source>
   <translation>{name} 的误差分布（{part}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>A good fit leaves one narrow peak at zero.</source>
   <translation>拟合良好时，只在零附近有一个窄峰。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>sample, in the table's order</source>
   <translation>样本序号（按表中顺序）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Measured and predicted ({part})</source>
   <translation>实测值与预测值对比（{part}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Train on all rows</source>
   <translation>用全部样本训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The network has not learned from the last {count} {count:row|rows}.</source>
   <translation>网络没有学习最后 {count} 个样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Use the network alone</source>
   <translation>只用网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The forecast is {share:.0f}% the network's and the rest exponential smoothing's.</source>
   <translation>预报值中网络占 {share:.0f}%，其余来自指数平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>From step {step} the network would read an empty cell, so the smoothing stands alone.</source>
   <translation>从第 {step} 步起网络会读到空单元格，因此只用指数平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The forecast grows without limit after {count} {count:step|steps}. Ask for fewer.</source>
   <translation>预报在 {count} 步之后无限增大。请减少步数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Step {step} needs values of {names} that the table does not have. Add rows with those values and an empty target, or leave those inputs out.</source>
   <translation>第 {step} 步需要 {names} 的值，但表中没有。请添加含有这些值且目标为空的行，或去掉这些输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Use the target's past alone</source>
   <translation>只用目标的历史值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Step {step} looks back to an empty cell or a blank line near the end of {file}. Fill that gap, or use fewer lags.</source>
   <translation>第 {step} 步需要用到 {file} 末尾附近的空单元格或空行。请补上缺口，或减少滞后步数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>At step {step} the forecast leaves the range that training saw. A network tends to level off out there, even if the series does not.</source>
   <translation>预报在第 {step} 步超出了训练数据的范围。在此范围之外，即使序列仍在变化，网络也往往趋于平缓。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>There is no band: the series allows {count} trial {count:forecast|forecasts}, and {needed} are needed.</source>
   <translation>没有预报区间：此序列只能做 {count} 次试报，而至少需要 {needed} 次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The {level:g}% band rests on {count} trial forecasts a step, by networks that had seen only earlier rows.</source>
   <translation>{level:g}% 区间依据每步 {count} 次试报得出，试报所用的网络只用更早的样本训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>No trial reached beyond step {step}, so from there the band only grows by a rule.</source>
   <translation>试报最远只到第 {step} 步，此后的区间仅按经验规则加宽。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>After step {step} there are too few trials for a band.</source>
   <translation>第 {step} 步之后试报次数太少，无法给出区间。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The band takes {names} as known exactly.</source>
   <translation>此区间假定 {names} 是准确已知的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The number of steps is a whole number from 1 to {most}.</source>
   <translation>步数应为 1 到 {most} 的整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The band's level is a share between 0 and 1, such as 0.8.</source>
   <translation>区间的置信水平应在 0 与 1 之间，例如 0.8。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The dates in “{column}” are unevenly spaced, so this network only fits a curve to the time, and cannot forecast. Give one value for each week, month or year. Or set lags, which takes the readings as even steps.</source>
   <translation>“{column}”中的日期间隔不均匀，因此该网络只是对时间拟合曲线，无法预报。请每周、每月或每年给出一个值；或设置滞后，把各次读数视为等间隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>This network does not predict a series from earlier rows, so it cannot forecast. Train one with lags.</source>
   <translation>此网络不是根据先前的样本来预测序列的，因此无法预报。请训练一个带滞后的网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>A forecast needs a numeric target, and this one is taken as class labels.</source>
   <translation>预报需要数值型目标，而此目标被当作类别标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Treat them as numeric</source>
   <translation>按回归处理</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>A forecast continues one series, and “{column}” marks several. Train on one of them alone.</source>
   <translation>预报只能延续一个序列，而“{column}”标出了多个。请只用其中一个来训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Training diverged, so this network cannot forecast. Train it with a smaller rate.</source>
   <translation>训练已发散，此网络无法预报。请用更小的学习率重新训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>Measured</source>
   <translation>实测</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>Forecast</source>
   <translation>预报</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>{level:g}% band</source>
   <translation>{level:g}% 区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>row</source>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>A pixel's size is a number of metres above 0.</source>
   <translation>像素大小应为大于 0 的米数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>The opacity lies between 0 and 1.</source>
   <translation>不透明度应在 0 与 1 之间。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>A map is saved as PNG. End the name of {file} with .png.</source>
   <translation>分类图保存为 PNG。请让 {file} 的名称以 .png 结尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>This network did not learn from a folder of images, so it cannot classify {file}.</source>
   <translation>此网络不是用图像文件夹训练的，因此无法对 {file} 分类。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>Only a network that classifies the pixels of an image with a mask can map an image.</source>
   <translation>只有用图像及其掩膜训练的像素分类网络才能生成分类图。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>{file} has no pixel with a value.</source>
   <translation>{file} 中没有任何有值的像素。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>The network learned from colours, and {file} is grey.</source>
   <translation>网络是用彩色图像训练的，而 {file} 是灰度图像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>{share:.0%} of the pixels lie outside the training range, so their class is a guess.</source>
   <translation>{share:.0%} 的像素超出训练范围，其类别并不可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>Pixels at or beside a missing value have no class ({count:,}).</source>
   <translation>位于缺失值处或其旁边的像素没有类别（{count:,} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>Each input is raised for one step, by about its standard deviation. Inputs that move together share an effect, so read their curves together.</source>
   <translation>每个输入在一个时间步内增加约一个标准差。同步变化的输入会分摊影响，它们的曲线应合起来看。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>{unit} after the pulse</source>
   <translation>脉冲后的时间（{unit}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>change in {name}</source>
   <translation>{name} 的变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>Response to a pulse: {pulse}</source>
   <translation>脉冲响应：{pulse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>Response to a pulse of each input</source>
   <translation>各输入的脉冲响应</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>step, sequence after sequence</source>
   <translation>步（各序列依次排列）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>step</source>
   <translation>步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>predicted in the test</source>
   <translation>测试中的预测</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>test period</source>
   <translation>测试期</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>Measured and predicted {name} over time</source>
   <translation>{name} 的实测值与预测值过程线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>{title}, {count} {count:step|steps} ahead</source>
   <translation>{title}（提前 {count} 步）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>{level:g}% interval</source>
   <translation>{level:g}% 预测区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>held-out rows</source>
   <translation>留出样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>rows, from the narrowest interval to the widest</source>
   <translation>样本（按区间由窄到宽排列）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>rows, from the lowest prediction to the highest</source>
   <translation>样本（按预测值由低到高排列）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>measured − predicted</source>
   <translation>实测值 − 预测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Prediction intervals for {name}</source>
   <translation>{name} 的预测区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Narrowest</source>
   <translation>最窄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Widest</source>
   <translation>最宽</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Widths of the prediction intervals</source>
   <translation>预测区间的宽度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Level</source>
   <translation>置信水平</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>From the lower end to the upper, on the held-out rows. The method is conformal prediction.</source>
   <translation>留出样本上区间下限到上限的距离。所用方法为共形预测。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>the prediction</source>
   <translation>预测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Their width varies with {names}.</source>
   <translation>区间宽度随 {names} 变化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>No change in the size of the errors was found, so the width is even.</source>
   <translation>未发现误差大小有规律地变化，因此区间等宽。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Only a network that predicts numbers has intervals. Leave out the level.</source>
   <translation>只有预测数值的网络才有预测区间。请不要指定置信水平。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Training diverged, so there is no interval. Train again with a lower rate.</source>
   <translation>训练已发散，因此没有预测区间。请降低学习率后重新训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>A {level:g}% interval needs {needed} held-out errors, and this network has {count}. Choose a lower level, or test on more rows.</source>
   <translation>{level:g}% 预测区间需要 {needed} 个留出样本的误差，而此网络只有 {count} 个。请降低置信水平，或增加测试样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>The {level:g}% intervals are calibrated on {count} held-out {count:error|errors}. Expect them to hold {least} to {most}% of new values of the same kind.</source>
   <translation>{level:g}% 预测区间由 {count} 个留出样本的误差校准，预计可覆盖 {least}% 至 {most}% 的同类新数据。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Back-test</source>
   <translation>回测</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Cross-validate</source>
   <translation>改用交叉验证</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Intervals need errors on rows that the network never learned from, and of imported weights that is not known. Train a network here instead.</source>
   <translation>预测区间需要未参与训练的样本上的误差，而导入的权值用过哪些样本无从得知。请在本软件中训练网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Intervals need the errors of cross-validation. Let training reach its end.</source>
   <translation>预测区间需要交叉验证的误差。请让训练进行到结束。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Intervals need errors on rows that the network never learned from, and no row was held out. Train again with test rows, or with cross-validation (holdout=folds).</source>
   <translation>预测区间需要未参与训练的样本上的误差，但没有留出任何样本。请留出测试集或使用交叉验证（holdout=folds）重新训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/conformal.py" />
   <source>An interval's level is a share between 0 and 1, such as 0.9.</source>
   <translation>预测区间的置信水平应在 0 与 1 之间，例如 0.9。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/coverage.py" />
   <source>They hold {inside} of {count} measured values ({share}) that had no part in calibrating them.</source>
   <translation>在未参与校准的 {count} 个实测值中，有 {inside} 个（{share}）落在区间内。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/constraints.py" />
   <source>A search has no earlier rows. Take lag out of “{formula}”.</source>
   <translation>寻优时没有更早的样本。请去掉“{formula}”中的 lag。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/constraints.py" />
   <source>“{formula}” is no condition. Compare two values, as in a + b &lt;= 1.</source>
   <translation>“{formula}”不是条件。请比较两个值，如 a + b &lt;= 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>No whole number lies within the bounds of “{column}”.</source>
   <translation>“{column}”的上下限之间没有整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>“{column}” holds labels or dates, so it can only be fixed.</source>
   <translation>“{column}”是标签或日期，只能固定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>Training never saw “{label}” in “{column}”. Its labels are: {names}.</source>
   <translation>训练时“{column}”中没有出现过“{label}”。它的标签有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>“{column}” needs a date, such as 2024-03-31.</source>
   <translation>“{column}”需要日期，如 2024-03-31。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>Only a network that predicts a target has best inputs.</source>
   <translation>只有预测目标列的网络才能寻找最优输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>The search needs the rows that trained these weights. Import them with their table.</source>
   <translation>寻优需要训练这些权值所用的样本。请连同数据表一起导入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>This network's prediction depends on earlier rows, so no one row of inputs is best. Predict a file for each scenario instead.</source>
   <translation>此网络的预测结果取决于更早的样本，因此不存在单独一组最优输入。请改为对每个情景预测一个文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>The search takes at most {most} inputs. Train on fewer.</source>
   <translation>寻优最多支持 {most} 个输入。请用更少的输入训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No inputs were found that bring “{column}” to {value:g}.</source>
   <translation>未找到能使“{column}”达到 {value:g} 的输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Other inputs may reach the same value.</source>
   <translation>其他输入也可能达到同一个值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Outside the training range, so an extrapolation: {names}.</source>
   <translation>超出训练范围，属于外推：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Predicted beyond every value measured in training: {names}.</source>
   <translation>预测结果超出了训练样本的全部实测值：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No training row is like these inputs, so the prediction may be far out, and so may any interval. Search again near the data for a safer result.</source>
   <translation>没有与这组输入相近的训练样本，预测结果及其区间都可能偏差很大。限制在数据附近重新搜索，结果更可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The nearest training row is row {row}, at a distance of {distance:.2g}, where an input's range is 1, and 95% of the training rows have a neighbour within {usual:.2g}.</source>
   <translation>最近的训练样本在第 {row} 行，距离为 {distance:.2g}（各输入的范围记为 1）。95% 的训练样本在 {usual:.2g} 以内有近邻。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>At a bound: {names}.</source>
   <translation>位于上限或下限：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>A search favours inputs where the network errs in its favour. Confirm the result by experiment.</source>
   <translation>寻优容易选中网络预测偏乐观的位置。请通过试验验证结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Value</source>
   <translation>值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Nearest row</source>
   <translation>最近的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The best inputs</source>
   <translation>最优输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>near the data</source>
   <translation>靠近数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>far from the data</source>
   <translation>远离数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Along the front, one aim improves only at the cost of another.</source>
   <translation>在前沿上，改善一个目标必然使另一个目标变差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Pareto front</source>
   <translation>帕累托前沿</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The compromise among {count} points of the Pareto front:</source>
   <translation>帕累托前沿 {count} 个点中的折中解：</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Give 1 to {most} aims: to maximise, to minimise or to reach.</source>
   <translation>请给出 1 到 {most} 个优化目标：最大化、最小化或达到某值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The seed is a whole number, 0 or more.</source>
   <translation>随机种子应为不小于 0 的整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>“{column}” has two aims. Keep one.</source>
   <translation>“{column}”有两个优化目标。请只保留一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No inputs were found that meet {names} along with the rest. Widen the bounds, or ease a constraint.</source>
   <translation>未找到同时满足 {names} 和其余条件的输入。请放宽上下限或约束条件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No inputs near the data meet the bounds and constraints. Ease them, or search farther.</source>
   <translation>数据附近没有满足上下限和约束条件的输入。请放宽条件，或扩大搜索范围。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The aim or an input's formula has no value within these bounds. Check the formulas.</source>
   <translation>在此上下限内，优化目标或某个输入的公式没有值。请检查公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” is no input or prediction of this network. Those are: {names}.</source>
   <translation>“{column}”不是此网络的输入或预测结果。可用的有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” is both bounded and fixed. Choose one.</source>
   <translation>“{column}”既有上下限又被固定。请只选一种。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” follows from the inputs, so it cannot be kept whole.</source>
   <translation>“{column}”由输入决定，不能限定为整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>Every input is fixed, so there is nothing to search. Let one vary.</source>
   <translation>所有输入都已固定，无从搜索。请至少让一个输入可变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” is a class. Aim at a probability, such as p({label}).</source>
   <translation>“{column}”是类别。请以概率为优化目标，如 p({label})。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>reach, bounds and fix each take a dict, by column name.</source>
   <translation>reach、bounds 和 fix 都需要以列名为键的字典。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>“{column}” needs a number, not “{text}”.</source>
   <translation>“{column}”需要数值，而不是“{text}”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>The bounds of “{column}” need a lower and an upper end.</source>
   <translation>“{column}”的范围需要下限和上限。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>“{column}” cannot run from {low:g} up to {high:g}. Give both ends, the lower first.</source>
   <translation>“{column}”的下限 {low:g} 大于上限 {high:g}。请给出两端，下限在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>One row gives nothing to scale by, so it is used as it is.</source>
   <translation>只有一个样本，无法归一化，因此按原值使用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Rows whose target is far from all the others are left out of training, but not out of the test (rows: {rows}). If they are mistakes, correct them or empty their cells.</source>
   <translation>目标值远离其余样本的样本不参与训练，但仍计入测试（行：{rows}）。如果是录入错误，请更正或清空这些单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Train on them</source>
   <translation>用它们训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Keep the file's order</source>
   <translation>保持文件中的顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>The rows are read oldest first, by “{column}”.</source>
   <translation>样本按“{column}”从早到晚读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>A fading memory needs a numeric input other than the time and the target.</source>
   <translation>衰减记忆需要一个时间和目标以外的数值输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Use no memory</source>
   <translation>不使用记忆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Whole sequences are held out for testing: {count} {count:row|rows}.</source>
   <translation>留出完整的序列用于测试：共 {count} 个样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>The last rows in time are held out for testing ({count} in all).</source>
   <translation>留出时间上最后的样本用于测试（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>With only {count} {count:row|rows}, all the data is used for training and none for testing.</source>
   <translation>只有 {count} 个样本，因此全部用于训练，不做测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>A back-test needs rows that are steps in time.</source>
   <translation>回测要求各样本按时间先后排列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Take them as a sequence</source>
   <translation>当作序列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>The last {count} {count:row is|rows are} back-tested, by networks that learned only from earlier rows. The final network is refitted on all the rows.</source>
   <translation>对最后 {count} 个样本做回测，所用网络只学习更早的样本。最终保留的网络用全部样本重新拟合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>{count} {count:row is|rows are} too few for this split: {train} for training, {validation} for validation and {test} for testing.</source>
   <translation>{count} 个样本太少，不够这样划分：训练 {train} 个，验证 {validation} 个，测试 {test} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Your rows</source>
   <translation>您的数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Cross-validation</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>{scored}, one step</source>
   <translation>{scored}（单步）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Scores</source>
   <translation>评价指标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>predicted {name}</source>
   <translation>{name} 预测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>measured {name}</source>
   <translation>{name} 实测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Predicted against measured</source>
   <translation>预测值与实测值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Residuals</source>
   <translation>残差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>A good fit leaves a band with no shape.</source>
   <translation>拟合良好时，残差呈没有规律的带状。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>true class</source>
   <translation>真实类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Confusion matrix: a row for each true class, a column for each prediction.</source>
   <translation>混淆矩阵：每行是一个真实类别，每列是一个预测类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Each class</source>
   <translation>各类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>class</source>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Precision is hits ÷ (hits + false alarms), recall is hits ÷ (hits + misses), and F1 is their harmonic mean. The threat score is hits ÷ (hits + misses + false alarms).</source>
   <translation>精确率 = 命中数 ÷（命中数 + 误报数），召回率 = 命中数 ÷（命中数 + 漏报数），F1 是二者的调和平均。TS 评分 = 命中数 ÷（命中数 + 漏报数 + 误报数）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>{label}, AUC {auc}</source>
   <translation>{label}，AUC {auc}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>false alarm rate</source>
   <translation>误报率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>hit rate</source>
   <translation>命中率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>ROC: each class against the rest</source>
   <translation>ROC：每个类别对其余类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>ROC: the first {count} classes, each against the rest</source>
   <translation>ROC：前 {count} 个类别分别对其余类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Input importance</source>
   <translation>输入的重要性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Response to {name}</source>
   <translation>对 {name} 的响应</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>The other inputs stay at their medians, or their most frequent labels.</source>
   <translation>其他输入固定在各自的中位数或最常见的标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with an empty input at one of their delays have no prediction ({count} in all).</source>
   <translation>某个延迟处输入为空的样本没有预测结果（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with an empty input have no prediction ({count} in all).</source>
   <translation>输入为空的样本没有预测结果（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>To go more than one step past the last measured value, use a forecast.</source>
   <translation>若要在最后一个实测值之后预测多步，请使用预报。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with an empty input were predicted with a typical value of the training rows in its place ({count} in all).</source>
   <translation>输入有空缺的样本，已用训练样本的典型值填补后预测（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows outside the training range, where a prediction is an extrapolation ({count} in all).</source>
   <translation>有些样本超出训练范围，其预测结果属于外推，并不可靠（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with a value of {names} that training never saw, which turns no bit on ({count} in all).</source>
   <translation>有些样本的 {names} 取值在训练中从未出现，不会使任何一位变为 1（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>There is no column “{column}”, so the rows are taken as one sequence.</source>
   <translation>没有“{column}”列，因此各样本被当作一个序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>First rows that only fill the delay line have no prediction ({count} in all).</source>
   <translation>开头仅用于填充延迟线的样本没有预测结果（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>The earlier values given for training are taken to come before these rows too.</source>
   <translation>训练时给出的先前值，也被视为位于这些样本之前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>round {round}</source>
   <translation>第 {round} 回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>generation {generation}</source>
   <translation>第 {generation} 代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>epoch {epoch}</source>
   <translation>第 {epoch} 轮</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>step {step}</source>
   <translation>第 {step} 步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>Use the small network</source>
   <translation>改用小网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>One small network ({size}) is easier to write down.</source>
   <translation>单个小网络（{size}）更便于写成公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>One small network ({size}) is easier to write down: {small}, against the committee's {whole}.</source>
   <translation>单个小网络（{size}）更便于写成公式：{small}，而集成为 {whole}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{rows} {rows:row|rows} in {count} clusters</source>
   <translation>{rows} 个样本分为 {count} 个簇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{rows} {rows:row|rows} in one cluster</source>
   <translation>{rows} 个样本同属一个簇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{clustered}, and {count} in none</source>
   <translation>{clustered}，另有 {count} 个样本不属于任何簇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>cluster</source>
   <translation>簇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>Imported without data, so there is no score</source>
   <translation>导入时没有数据，因此没有评价指标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>pattern</source>
   <translation>模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>test rows</source>
   <translation>测试集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>its training rows</source>
   <translation>训练集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>rows that it may have been trained on</source>
   <translation>可能参与过训练的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{right} of {rows} right, on {where}</source>
   <translation>在{where}上，{rows} 个样本中 {right} 个正确</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>RMSE {rmse}, on {where}</source>
   <translation>在{where}上，RMSE 为 {rmse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>error</source>
   <translation>误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>error %</source>
   <translation>误差 %</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The weights were imported, so no row is known to be new to them.</source>
   <translation>权值是导入的，因此无法确定哪些样本未参与训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>{count} test {count:row was|rows were} predicted after training, stopping and choosing without them. The final network then learned from all the rows.</source>
   <translation>{count} 个测试样本未参与训练、停止和选择，其预测用于评分。最终网络随后用全部样本训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The test rows are scored once training has reached its end.</source>
   <translation>训练结束后才对测试集评分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The latest rows were predicted by a network that knew only earlier rows. The final network learned from them all.</source>
   <translation>最近的样本由只学过更早样本的网络预测。最终保留的网络学习了全部样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The last rows were predicted in {folds} blocks, each by a network that knew only earlier rows. The final network learned from them all.</source>
   <translation>最后的样本分 {folds} 段预测，每段所用的网络只用更早的样本训练。最终保留的网络用全部样本训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>Cross-validation in {folds} folds: each row was predicted by a network that was not trained on it. The final network learned from them all.</source>
   <translation>经 {folds} 折交叉验证，每个样本都由未用它训练的网络预测。最终保留的网络用全部样本训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>Cross-validation runs once training has reached its end.</source>
   <translation>训练结束后，将对各样本做交叉验证。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>{count} test {count:row was|rows were} held out and played no part in training.</source>
   <translation>留出 {count} 个样本作为测试集，它们完全没有参与训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>No row was held out for testing, so these scores say nothing about new data.</source>
   <translation>没有留出测试集，因此这些指标不能说明在新数据上的表现。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>This network has no target, so it is described on the rows it was given.</source>
   <translation>此网络没有目标，因此只描述它在给定样本上的情况。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>One small network</source>
   <translation>单个小网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Plain restarts</source>
   <translation>普通重启</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Linear model</source>
   <translation>线性模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Boosted trees</source>
   <translation>梯度提升树</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Last value</source>
   <translation>上一个值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>The mean</source>
   <translation>平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Majority class</source>
   <translation>最常见的类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Network alone</source>
   <translation>仅网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Seasonal naive</source>
   <translation>季节朴素法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Theta</source>
   <translation>Theta 法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>RMSE {rmse}, one step ahead</source>
   <translation>提前 1 步预报的 RMSE 为 {rmse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>RMSE {rmse}, 1 to {steps} steps ahead</source>
   <translation>提前 1 至 {steps} 步预报的 RMSE 为 {rmse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Forecasts were made from {count} of the last rows, by networks that had learned only earlier rows.</source>
   <translation>从末尾的 {count} 个起点滚动预报，所用网络只学习过更早的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>{told} The test period is too short for the horizon of {horizon}.</source>
   <translation>{told}测试期短于 {horizon} 步的预报步长。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>{told} The other inputs were taken as known.</source>
   <translation>{told}其他输入视为已知。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Support vectors take too long on more than {most} rows.</source>
   <translation>样本超过 {most} 个时，支持向量机耗时过长。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Support vectors (SVR)</source>
   <translation>支持向量回归（SVR）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Support vectors (SVM)</source>
   <translation>支持向量机（SVM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Random forest</source>
   <translation>随机森林</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Gradient boosting</source>
   <translation>梯度提升树</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>RMSE</source>
   <translation>RMSE</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>MAE</source>
   <translation>MAE</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>MSE</source>
   <translation>MSE</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>MAPE</source>
   <translation>MAPE</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>R</source>
   <translation>R</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>R²</source>
   <translation>R²</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>NSE</source>
   <translation>NSE</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>KGE</source>
   <translation>KGE</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>PBIAS</source>
   <translation>PBIAS</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Right</source>
   <translation>正确数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Kappa</source>
   <translation>Kappa 系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>AUC</source>
   <translation>AUC</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Stable patterns</source>
   <translation>稳定模式数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Categories</source>
   <translation>类别数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>With no match</source>
   <translation>未匹配</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Quantisation</source>
   <translation>量化误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Topographic</source>
   <translation>拓扑误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Purity</source>
   <translation>纯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Adjusted Rand</source>
   <translation>调整兰德指数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Objective</source>
   <translation>目标函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Energy</source>
   <translation>能量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Divergence</source>
   <translation>散度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Hits</source>
   <translation>命中数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Misses</source>
   <translation>漏报数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>False alarms</source>
   <translation>误报数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Recall (TPR)</source>
   <translation>召回率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Threat score</source>
   <translation>TS 评分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Test</source>
   <translation>测试集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>undefined</source>
   <translation>无定义</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>split at random</source>
   <translation>随机划分时</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>with each group of rows kept together</source>
   <translation>同组样本不拆开时</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>on the latest rows</source>
   <translation>在最近的样本上</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>with neighbouring rows kept together</source>
   <translation>相邻样本不拆开时</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>{share} right {how}</source>
   <translation>{how}准确率为 {share}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>R² {r2} {how}</source>
   <translation>{how} R² 为 {r2}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>The rows may not be independent, so they were tested in two ways: {lower}, and {higher}. The lower score is reported first, since a test row is easy when one much like it has been learned.</source>
   <translation>样本之间可能不独立，因此用两种方式测试：{lower}；{higher}。以较低的评分为准，因为学过很相似的样本后，测试样本就容易预测。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search beat plain restarts on the test rows: {scores}. Another seed may not repeat this.</source>
   <translation>在测试集上，搜索初始权值优于普通重启：{scores}。换一个随机种子未必如此。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search did worse than plain restarts on the test rows: {scores}.</source>
   <translation>在测试集上，搜索初始权值不如普通重启：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search gained nothing beyond the noise on the test rows: {scores}.</source>
   <translation>在测试集上，搜索初始权值没有带来超出随机波动的改进：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search gained nothing on the test rows: {scores}.</source>
   <translation>在测试集上，搜索初始权值没有带来改进：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>With no test rows, no gain from the search can be claimed. On the training rows: {scores}.</source>
   <translation>没有测试集，不能断言搜索初始权值带来了改进。在训练集上：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>{searched}, against {plain} from {count} plain {count:restart|restarts} at {share} of the cost</source>
   <translation>{searched}；{count} 次普通重启（计算量为其 {share}）为 {plain}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>This network has no target, so there is no prediction to explain.</source>
   <translation>此网络没有目标，因此没有可解释的预测结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>This method needs rows of data. Import the network again, with a table.</source>
   <translation>这种方法需要样本数据。请连同数据表重新导入网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>A network with a state has no prediction for one row by itself. Use shuffling.</source>
   <translation>有状态的网络无法单独预测一个样本。请使用置换重要性。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>Permutation importance: the harm done by shuffling each input, on test rows.</source>
   <translation>在测试集上逐个打乱输入所造成的性能下降。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>Permutation importance: the harm done by shuffling each input, for members that did not learn from the row.</source>
   <translation>置换重要性：打乱每个输入造成的损失，由未学习过该样本的成员计算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>Permutation importance: the harm done by shuffling each input, on rows that the final network learned from. It shows what the network uses, which may not hold for new data.</source>
   <translation>在最终网络学习过的样本上逐个打乱输入来衡量性能下降。它表明网络用到了哪些输入，对新数据未必成立。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Take differences</source>
   <translation>做差分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>With the lags set, the network reads the values as they are.</source>
   <translation>已指定滞后阶数，网络直接读取原值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>“{column}” is forecast from its own past, {lags} rows back.</source>
   <translation>用“{column}”自身的历史值预报，滞后 {lags} 期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Fit a curve to the time instead</source>
   <translation>改为对时间拟合曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Forecasts average the network with exponential smoothing.</source>
   <translation>预报值是网络与指数平滑的加权平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>The dates give a season of {count} rows.</source>
   <translation>根据日期，季节周期为 {count} 期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Use no season</source>
   <translation>不考虑季节</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Its swings grow with its level, so the network learns its logarithm.</source>
   <translation>波动随水平增大，因此网络学习其对数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Take no logarithm</source>
   <translation>不取对数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Take no differences</source>
   <translation>不做差分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>It may have no steady level, so the network learns each row's change.</source>
   <translation>序列可能不平稳，因此网络学习逐期变化量。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>The network learns the change from a season before.</source>
   <translation>网络学习相对上一周期同期的变化量。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>“{column}” holds {value:g}, which has no logarithm.</source>
   <translation>“{column}”含有 {value:g}，无法取对数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>A logarithm or a difference needs measured values, so it cannot read before the first row.</source>
   <translation>对数和差分需要实测值，不能读取第一行之前的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>Leave out the first rows</source>
   <translation>去掉开头的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>These settings need one numeric series that is predicted from its own past: {names}.</source>
   <translation>这些设置只适用于由自身历史值预测的单个数值序列：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>Forget them</source>
   <translation>清除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>{votes} of {count} restarts predict {label}</source>
   <translation>{count} 次重启中有 {votes} 次预测为 {label}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>{count} restarts: 8 in 10 predict from {low} to {high}</source>
   <translation>{count} 次重启：80% 的预测结果在 {low} 到 {high} 之间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>{label}: {votes}</source>
   <translation>{label}：{votes}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>each restart</source>
   <translation>各次重启</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>the restart that is kept</source>
   <translation>保留的一次</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>measured, {value}</source>
   <translation>实测值 {value}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>restart</source>
   <translation>重启序号</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>Restarts that end at different errors have found different minima, or need more epochs.</source>
   <translation>各次重启的最终误差不同，说明它们收敛到了不同的极小值，或者还需要更多轮训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>The training error that each restart reached</source>
   <translation>各次重启的训练误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>Fitness is the error on the training rows before back-propagation, so lower is fitter.</source>
   <translation>适应度是反向传播之前在训练集上的误差，因此越小越好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>The search for initial weights</source>
   <translation>初始权值的搜索过程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/study.py" />
   <source>scoring: plain restarts at the same cost</source>
   <translation>正在评分：同等计算量的普通重启</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/study.py" />
   <source>scoring: training again without the test rows</source>
   <translation>正在评估：不含测试集重新训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/study.py" />
   <source>scoring, fold {fold} of {count}</source>
   <translation>正在评价，第 {fold}/{count} 折</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>There is no configuration “{name}”. They are: {names}.</source>
   <translation>没有“{name}”方案。现有的方案：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>The comparison has no such run, or it diverged or could not run.</source>
   <translation>对比实验中没有这次试验，或它已发散或无法运行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>Only a network that finished the comparison can be kept. The rivals are for comparison only.</source>
   <translation>只能保留完成了对比的网络。其他方法仅供对比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>The number of cores is a whole number, 1 or more.</source>
   <translation>核心数应为不小于 1 的整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>Each method tunes its own settings, so vary model alone.</source>
   <translation>各方法会自行调参，因此请只改变 model。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>This network does not predict classes, so it has no probabilities.</source>
   <translation>此网络不预测类别，因此没有概率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>The network takes {needed} {needed:input|inputs} a row, and these rows have {count}.</source>
   <translation>网络的每个样本需要 {needed} 个输入，而这些样本有 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>X has {rows} {rows:row|rows} and y has {count}. Give one row for each sample in both.</source>
   <translation>X 有 {rows} 行，而 y 有 {count} 行。两者都应每个样本占一行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>“{column}” is both an input and a target. Choose one role for it.</source>
   <translation>“{column}”既是输入又是目标。请只选一种用途。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>{model} is unsupervised and takes no target. Leave out y, or make it a column of X and name it as label.</source>
   <translation>{model} 不需要目标。请去掉 y，或把它作为 X 的一列并用 label 指定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>{model} is unsupervised and takes no target. Leave out y.</source>
   <translation>{model} 不需要目标。请去掉 y。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>{file} has not been trained yet. Train it and save it first.</source>
   <translation>{file} 尚未训练。请先训练并保存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/solution.py" />
   <source>This table holds patterns to learn. Use train, or set the problem.</source>
   <translation>此表格中是要学习的模式。请使用 train，或指定问题类型。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/solution.py" />
   <source>Give either a positive number of seconds or the setting epochs.</source>
   <translation>请给出正的秒数，或给出 epochs 设置，二者只选其一。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>There is no command “{name}”. Did you mean {close}?</source>
   <translation>没有“{name}”命令。您是指 {close} 吗？</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>This needs more memory than there is. Use fewer rows or a smaller network.</source>
   <translation>内存不足。请减少样本数，或使用更小的网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Design, train and watch classical neural networks. With no command, the window opens.</source>
   <translation>设计、训练并观察经典神经网络。不带命令时打开窗口。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Open the window, with a table, a project or a sample in it.</source>
   <translation>打开窗口，并载入表格、项目或示例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>{file} was not found. Check its name and folder.</source>
   <translation>找不到 {file}。请检查文件名和文件夹。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>There is no file, sample or command “{name}”. See nnstudio --help.</source>
   <translation>没有名为“{name}”的文件、示例或命令。请参阅 nnstudio --help。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>List each model with its settings.</source>
   <translation>列出各模型及其设置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>List the samples.</source>
   <translation>列出示例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Show how a file is read.</source>
   <translation>显示文件的读取方式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Train a network on a table, and score it on test rows.</source>
   <translation>用表格训练网络，并在测试集上评价。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A second file, whose rows are used only for testing.</source>
   <translation>第二个文件，其中的样本只用于测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A column that holds train, validation or test.</source>
   <translation>取值为 train、validation 或 test 的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Predict a series from its last N rows.</source>
   <translation>根据最近 N 步预测序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give --test or --split, not both.</source>
   <translation>--test 和 --split 只能给出一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The mask belongs to one image, so --test cannot use it. Map the other image.</source>
   <translation>掩膜只属于一幅图像，--test 不能使用它。请为另一幅图像生成分类图。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Train a saved project or a sample from its start.</source>
   <translation>从头训练已保存的项目或示例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>There is no project or sample “{name}”. See nnstudio samples.</source>
   <translation>没有名为“{name}”的项目或示例。请参阅 nnstudio samples。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Compare trainers, sizes or rates on the same seeds. -o saves the best run of the top configuration.</source>
   <translation>在相同的初始条件下对比不同的训练算法、规模或学习率。-o 保存排名第一的方案的最佳一次试验。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A setting and its values, such as hidden=4,8,8-4. A name alone compares suggested values, and model compares methods.</source>
   <translation>一项设置及其取值，如 hidden=4,8,8-4。只给名称则对比建议的取值；model 用于对比方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How many seeds each configuration runs: 5, or 2 for methods.</source>
   <translation>每个对比方案运行的随机种子数：默认 5，对比方法时为 2。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How many cores to use. The default is all.</source>
   <translation>使用多少个处理器核心。默认为全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give each setting to --vary once, with commas between its values.</source>
   <translation>每项设置只能给 --vary 一次，取值之间用逗号分隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A project or a sample holds its own table, and takes no options for reading.</source>
   <translation>项目或示例自带表格，不接受读取选项。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Predict the rows of a file with a trained project. Columns are matched by name. An image is classified, or mapped pixel by pixel.</source>
   <translation>用训练好的项目预测文件中的各样本。各列按名称匹配。对图像则整幅分类，或逐像素生成分类图。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write the predictions (.csv, .xlsx) or the map (.png) here.</source>
   <translation>将预测结果（.csv、.xlsx）或分类图（.png）写到这里。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Add intervals that hold this share of new values, such as 0.9.</source>
   <translation>附上能按此比例覆盖新数据的预测区间，例如 0.9。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give a mapped image's areas in km².</source>
   <translation>以 km² 给出分类图中的面积。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Tell how much each input matters to a trained project, or how it acts.</source>
   <translation>给出已训练项目中各输入的重要性，或其作用方式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How importance is measured. The default is shuffle.</source>
   <translation>衡量重要性的方法。默认为 shuffle。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give the partial dependence on this input instead. Repeat it for a second input.</source>
   <translation>改为给出对此输入的部分依赖。再写一次可指定第二个输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give --method or --dependence, not both.</source>
   <translation>--method 与 --dependence 只能给出其一。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Make a project of a weight file, or of a MATLAB network.</source>
   <translation>由权值文件或 MATLAB 网络生成项目。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A table of its inputs and targets, to score it on.</source>
   <translation>含有其输入和目标的表格，用于评价。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The project to write.</source>
   <translation>要写入的项目。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Anneal a TSPLIB file, a table of cities, an edge list or a weight matrix.</source>
   <translation>对 TSPLIB 文件、城市表、边列表或权值矩阵做模拟退火。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>About how long to cool for. The result then varies from run to run.</source>
   <translation>大约降温多长时间。这样每次运行的结果会有所不同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Continue a series past its end, with a band from back-testing.</source>
   <translation>把序列向后延续，并由回测给出预报区间。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How many steps to look ahead. The default is the horizon.</source>
   <translation>向前预报的步数。默认为预报步长。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The share of errors that the band holds. 0 omits it.</source>
   <translation>区间所涵盖的误差比例。0 表示不给出区间。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write here (.csv, .xlsx), not to standard output.</source>
   <translation>写到这里（.csv、.xlsx），而不是标准输出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write a trained project's network to a file. The extension picks the format: weights (.csv, .json, .npz, .mat), a workbook (.xlsx), the equation (.txt, .tex), code (.py, .c, .m) or .onnx.</source>
   <translation>把训练好的项目中的网络写入文件。扩展名决定格式：权值（.csv、.json、.npz、.mat）、工作簿（.xlsx）、方程（.txt、.tex）、代码（.py、.c、.m）或 .onnx。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write a trained project's report. OUT ends in .docx, .pdf or .html.</source>
   <translation>为训练好的项目生成报告。OUT 以 .docx、.pdf 或 .html 结尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The language of the report.</source>
   <translation>报告的语言。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Add the studio to the system's menu of applications.</source>
   <translation>把 nnstudio 添加到系统的应用程序菜单。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Take it out again.</source>
   <translation>把它从菜单中移除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Removed {file}.</source>
   <translation>已移除 {file}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Added {file}.</source>
   <translation>已添加 {file}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/comparing.py" />
   <source>Stopped early.</source>
   <translation>已提前停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/comparing.py" />
   <source>No configuration finished a run without failing or diverging.</source>
   <translation>没有任何方案正常完成试验。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/listings.py" />
   <source>Every model:</source>
   <translation>所有模型：</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/listings.py" />
   <source>{file}: {rows} {rows:row|rows}, {count} {count:column|columns}</source>
   <translation>{file}：{rows} 行，{count} 列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/listings.py" />
   <source>, {count} missing</source>
   <translation>，缺失 {count} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Write “{text}” as {form}.</source>
   <translation>请把“{text}”写成 {form} 的形式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>“{column}” is given twice. Keep one.</source>
   <translation>“{column}”给出了两次。请只保留一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Find the inputs that give a trained project's best predictions.</source>
   <translation>寻找使已训练项目的预测结果最优的输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A column or a formula to make largest.</source>
   <translation>要最大化的列或公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A column or a formula to make smallest.</source>
   <translation>要最小化的列或公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A value or a class to reach.</source>
   <translation>要达到的值或类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>The default is the training range.</source>
   <translation>默认为训练范围。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Hold an input at a value or a label.</source>
   <translation>把输入固定为某个值或标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Keep an input to whole numbers.</source>
   <translation>把输入限定为整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A constraint, such as a + b &lt;= 1.</source>
   <translation>约束条件，如 a + b &lt;= 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Keep as near to a training row as those lie to each other.</source>
   <translation>与最近训练样本的距离不超过训练样本之间的通常距离。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>The share of new values that an interval holds.</source>
   <translation>区间包含新值的比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>The same seed gives the same search.</source>
   <translation>随机种子相同，搜索结果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Write every point here (.csv, .xlsx).</source>
   <translation>把所有点写入此文件（.csv、.xlsx）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Print one JSON value and nothing else.</source>
   <translation>只输出一个 JSON 值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The workbook sheet, by name or number.</source>
   <translation>工作表的名称或序号。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The cells that hold the table, such as A3:G27.</source>
   <translation>表格所在的单元格区域，例如 A3:G27。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The text file's encoding, such as gb18030.</source>
   <translation>文本文件的编码，例如 gb18030。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Whether the first row names the columns.</source>
   <translation>第一行是否为列名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Which way the samples lie.</source>
   <translation>样本按行还是按列排列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>How to read 01/02/2024.</source>
   <translation>如何理解 01/02/2024。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>An array of a .mat or .npz file. Repeat it, with the target last.</source>
   <translation>.mat 或 .npz 文件中的数组。可重复给出，目标放在最后。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The size to scale a folder's images to, such as 16x16.</source>
   <translation>文件夹中的图像要缩放到的大小，例如 16x16。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Whether images keep their colours.</source>
   <translation>图像是否保留颜色。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The class of each pixel, as a colour.</source>
   <translation>用颜色表示的各像素类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Classify a pixel from the N×N around it.</source>
   <translation>根据周围的 N×N 区域对像素分类。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>How many of a mask's pixels become rows.</source>
   <translation>从掩膜中取多少个像素作为样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Give NAME=FORMULA, and each name once.</source>
   <translation>请写成 NAME=FORMULA，且每个名称只出现一次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A column to compute from others, such as "ratio=a/b".</source>
   <translation>由其他列算出的列，例如 "ratio=a/b"。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The kind of network. The default is backprop.</source>
   <translation>网络的种类。默认为 backprop。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A column to predict.</source>
   <translation>要预测的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A column to learn from.</source>
   <translation>作为输入的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A setting; see `models`.</source>
   <translation>一项设置；参见 `models`。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The same seed gives the same result.</source>
   <translation>种子相同，结果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Save the trained project (.nns).</source>
   <translation>保存训练好的项目（.nns）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>--set takes NAME=VALUE, and cannot read “{text}”.</source>
   <translation>--set 的格式是 NAME=VALUE，无法识别“{text}”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/output.py" />
   <source>Standard output could not be written ({reason}), so it is incomplete. Send it somewhere else.</source>
   <translation>无法写入标准输出（{reason}），输出不完整。请改为输出到其他位置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/predicting.py" />
   <source>Images are prepared as in training, and take no options for reading.</source>
   <translation>图像按训练时的方式处理，不接受读取选项。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/predicting.py" />
   <source>A map of pixels has no intervals. Leave out --level.</source>
   <translation>像素分类图没有预测区间。请去掉 --level。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/predicting.py" />
   <source>--pixel-size and -o OUT.png are for mapping the pixels of one image.</source>
   <translation>--pixel-size 和 -o OUT.png 用于为一幅图像逐像素生成分类图。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/testing.py" />
   <source>--test needs a supervised model.</source>
   <translation>--test 需要有目标的模型。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>The folder of {file} does not exist. Make it, or choose another.</source>
   <translation>{file} 所在的文件夹不存在。请创建它，或另选一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>Target: {names}</source>
   <translation>目标：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>Inputs: {names}</source>
   <translation>输入：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>seed {seed}</source>
   <translation>种子 {seed}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>Epochs: {epochs} · {progress}</source>
   <translation>轮数：{epochs} · {progress}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/bits.py" />
   <source>each value</source>
   <translation>独热编码</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/bits.py" />
   <source>cut at {cuts}</source>
   <translation>在 {cuts} 处分段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/bits.py" />
   <source>on above {threshold}</source>
   <translation>大于 {threshold} 时为 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>The table has been edited here, and differs from its file.</source>
   <translation>表格已在此处编辑过，与原文件不同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{column}” is computed as {formula}. Change its formula, or the columns that it reads.</source>
   <translation>“{column}”是按 {formula} 算出的。请修改其公式，或它所读取的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{text}” is no clear date, so row {row} of “{column}” cannot take it. Write it year first, like 2024-01-31.</source>
   <translation>“{text}”不是明确的日期，不能填入“{column}”的第 {row} 行。请把年份写在前面，如 2024-01-31。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{text}” is no number, so row {row} of “{column}” cannot take it. To put text there, treat the column as labels.</source>
   <translation>“{text}”不是数字，不能填入“{column}”的第 {row} 行。要填入文本，请把该列当作标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>The block is {width} columns wide, and there is room for {room}. Paste it further left.</source>
   <translation>粘贴的区域宽 {width} 列，而此处只能容纳 {room} 列。请往左一些粘贴。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{column}” is computed from {names}. Delete it first, or change its formula.</source>
   <translation>“{column}”是由 {names} 算出的。请先删除它，或修改其公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>A table needs at least one column.</source>
   <translation>表格至少需要一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{column}” has {count} different values, and the limit for labels is {most}.</source>
   <translation>“{column}”有 {count} 种不同的值，而标签最多 {most} 种。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>No label of “{column}” is a number.</source>
   <translation>“{column}”的标签都不是数字。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>“{column}” is left empty where its formula has no value, as in a division by zero ({count} in all).</source>
   <translation>公式没有值时（例如除以零），“{column}”留空（共 {count} 处）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>Give the column a name.</source>
   <translation>请给该列命名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>There is already a column “{column}”. Choose another name.</source>
   <translation>已经有“{column}”列。请换一个名称。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>derive takes names with their formulas, such as {{"ratio": "a / b"}}.</source>
   <translation>derive 需要名称及其公式，例如 {{"ratio": "a / b"}}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>A column cannot be made from itself: {names}.</source>
   <translation>列不能由它自身算出：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>Left out as tied to the target by a formula: {names}.</source>
   <translation>因与目标有公式关联而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>“{column}” is computed from the target, so it would give the target away.</source>
   <translation>“{column}”是由目标算出的，会泄露目标值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>Leave it out</source>
   <translation>去掉它</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>A formula ties the target to {names}, so good scores prove little.</source>
   <translation>目标与 {names} 有公式关联，因此指标再好也说明不了什么。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>{file} has no column {absent}. The network needs: {names}.</source>
   <translation>{file} 缺少列 {absent}。网络需要：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>“{text}” is text, which can only be compared with a label, as in soil = "clay".</source>
   <translation>“{text}”是文本，只能与标签比较，如 soil = "clay"。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>A column of dates belongs here.</source>
   <translation>此处应为日期列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>Compare a column of labels with one label, as in soil = "clay".</source>
   <translation>标签列应与一个标签比较，如 soil = "clay"。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>A whole number of rows, 1 or more, belongs here.</source>
   <translation>此处应为行数，即不小于 1 的整数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>The column that tells the sequences apart belongs here.</source>
   <translation>此处应为区分各序列的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>A formula ends here at the latest. Make it in several columns.</source>
   <translation>公式最长只能到这里。请分成几列来计算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This {sign} is never closed.</source>
   <translation>这个 {sign} 没有闭合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>“{sign}” has no meaning here.</source>
   <translation>“{sign}”在此处没有意义。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This number is too large.</source>
   <translation>这个数太大。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>There is no column “{column}”. The columns are: {names}.</source>
   <translation>没有“{column}”列。现有的列：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This bracket closes nothing.</source>
   <translation>这个右括号没有对应的左括号。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>A sign such as + or * belongs here.</source>
   <translation>此处应为 + 或 * 之类的运算符。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This is nested too deeply. Make it in several columns.</source>
   <translation>嵌套太深。请分成几列来计算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>Join two comparisons with “and”.</source>
   <translation>请用“and”连接两个比较。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>A number or a column belongs here.</source>
   <translation>此处应为数字或列名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>There is no function “{name}”. The functions are: {names}.</source>
   <translation>没有“{name}”函数。可用的函数：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>The number of values that {name} takes is {wanted}, not {count}.</source>
   <translation>{name} 需要 {wanted} 个参数，而不是 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/files.py" />
   <source>{file} has more than {most} million pixels. Scale it down, or cut it into parts.</source>
   <translation>{file} 超过 {most} 百万像素。请缩小它，或切成几块。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/files.py" />
   <source>{file} could not be read as an image. Save it as PNG, JPEG or TIFF, in grey or RGB.</source>
   <translation>无法把 {file} 作为图像读取。请另存为灰度或 RGB 的 PNG、JPEG 或 TIFF。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{count} {count:image was|images were} scaled to {width}×{height} pixels, in {channels}.</source>
   <translation>{count} 幅图像已缩放为 {width}×{height} 像素的{channels}图像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>colour</source>
   <translation>彩色</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>grey</source>
   <translation>灰度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>Images outside the class folders have no class ({count}).</source>
   <translation>不在类别文件夹中的图像没有类别（{count} 幅）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>The images have no class. To give them one, put each class in a folder.</source>
   <translation>这些图像没有类别。要指定类别，请把每一类放入一个文件夹。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{folder} holds more than {most:,} files. Choose a smaller folder.</source>
   <translation>{folder} 中的文件超过 {most:,} 个。请选择较小的文件夹。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{folder} holds no images. Choose a table file, or a folder with a subfolder for each class.</source>
   <translation>{folder} 中没有图像。请选择表格文件，或每个类别各有一个子文件夹的文件夹。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>Files that are not images were left out: {names}.</source>
   <translation>已跳过不是图像的文件：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>“{size}” is not a size. Write it like 16 or 24x16, with at most {most} pixels a side.</source>
   <translation>“{size}”不是有效的大小。请写成 16 或 24x16，每边最多 {most} 像素。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{count:,} images of {width}×{height} pixels are too much. Choose a smaller size, or grey.</source>
   <translation>{count:,} 幅 {width}×{height} 像素的图像数据量太大。请选择更小的尺寸，或改用灰度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/patterns.py" />
   <source>There is no pattern yet.</source>
   <translation>还没有模式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/patterns.py" />
   <source>This network stores pairs: the first with the second, and so on. Add or remove one.</source>
   <translation>此网络存储模式对：第一个与第二个成对，依此类推。请添加或删除一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/patterns.py" />
   <source>patterns</source>
   <translation>模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>{file} is one image, not a table. Give its mask too, or choose a folder of images.</source>
   <translation>{file} 是一幅图像，不是表格。请同时给出其掩膜，或选择图像文件夹。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>A neighbourhood is 1, 3, 5, 7 or 9 pixels wide, so that it has a centre.</source>
   <translation>邻域宽度应为 1、3、5、7 或 9 像素，这样才有中心。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Take between 10 and {most:,} pixels.</source>
   <translation>请取 10 到 {most:,} 个像素。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>{file} is {size} pixels and its mask {mask} is {mask_size}. Give them the same size.</source>
   <translation>{file} 为 {size} 像素，而其掩膜 {mask} 为 {mask_size}。两者大小应相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Each row is a pixel with its {side}×{side} neighbourhood: {count:,} of {total:,} pixels.</source>
   <translation>每个样本是一个像素及其 {side}×{side} 邻域：从 {total:,} 个像素中取了 {count:,} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Pixels of one image are alike, so expect a lower score on another image than on these.</source>
   <translation>同一幅图像的像素彼此相似，因此在其他图像上的指标预计会比这里低。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>The mask has blurred edges. Pixels of blended or rare colours were left out.</source>
   <translation>掩膜的边缘模糊。混合色或罕见颜色的像素已去掉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>A mask needs 2 to {most} flat colours, one for each class, and {file} has {count:,}. Paint every class, the background too, and save it as PNG.</source>
   <translation>掩膜需要 2 到 {most} 种纯色，每个类别一种，而 {file} 有 {count:,} 种。请为每个类别（包括背景）涂色，并保存为 PNG。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Transparent pixels of the mask have no class, and were left out.</source>
   <translation>掩膜中的透明像素没有类别，已去掉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>In {file}, row {row} of “{column}” holds the text “{text}” where a number belongs. Correct or empty that cell.</source>
   <translation>在 {file} 中，“{column}”的第 {row} 行应为数字，却是文本“{text}”。请更正或清空该单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>“{column}” has {count} different labels, and the limit is {most}. Leave it out, or group its labels.</source>
   <translation>“{column}”有 {count} 种不同的标签，而上限为 {most}。请去掉该列，或合并标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>“{column}” is empty in every training row. Leave it out.</source>
   <translation>“{column}”在所有训练样本中都为空。请去掉该列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>With a unit for each of {units:,} labels, {rows:,} rows would make more than {most} million input values. Leave out the columns with most labels, or group their labels.</source>
   <translation>{units:,} 种标签各占一个神经元时，{rows:,} 个样本的输入值将超过 {most} 百万个。请去掉标签最多的列，或合并其标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>“{text}” is no clear date, so the memory starts from average conditions. Write the dates year first, like 2024-01-31.</source>
   <translation>“{text}”不是明确的日期，因此记忆从平均状况开始。请把年份写在最前，如 2024-01-31。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>These rows do not follow the dates of {file}, so the memory starts from average conditions, and about the first {count} are less sure.</source>
   <translation>这些样本的日期不在 {file} 之后，因此记忆从平均状况开始，大约前 {count} 个样本的预测不太可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>These rows carry on from {file}, after a gap that is taken to have had average conditions.</source>
   <translation>这些样本接续 {file}，中间的空缺按平均状况处理。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>These rows carry on from the end of {file}.</source>
   <translation>这些样本从 {file} 的末尾接续。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>This network is supervised and needs a target. Choose the column that it should predict.</source>
   <translation>此网络需要学习目标。请选择要预测的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Class labels need a single target. Choose one of {names}.</source>
   <translation>类别标签只能有一个目标。请从 {names} 中选择一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No column is left as an input. Choose at least one.</source>
   <translation>没有作为输入的列。请至少选择一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Treat such cells as empty</source>
   <translation>把这类单元格当作空值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>The column “{column}” is empty. Choose another.</source>
   <translation>“{column}”列为空。请另选一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows with no target are left out of training ({count} in all).</source>
   <translation>没有目标值的样本不参与训练（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows with no value in {names} are filled in from the training rows ({count} in all).</source>
   <translation>{names} 没有值的样本已根据训练样本填补（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Leave them out</source>
   <translation>去掉这些样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Fill them in</source>
   <translation>填补空值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows with no value in {names} are left out ({count} in all).</source>
   <translation>{names} 没有值的样本已去掉（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No row has a value for all of the targets {names}, and a network learns only from rows that do. Train one network for each target.</source>
   <translation>没有一行同时具有目标 {names} 的值，而网络只能从这样的行学习。请为每个目标各训练一个网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Predict “{column}” alone</source>
   <translation>只预测“{column}”</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Every row has an empty cell. Leave out the columns with the most gaps.</source>
   <translation>每个样本都有空单元格。请去掉空缺最多的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Take earlier values as zero</source>
   <translation>把先前的值当作零</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No row has the {count} {count:step|steps} before it that the delays reach back to. Use shorter delays.</source>
   <translation>延迟需要之前 {count} 步的值，但没有任何样本之前有这么多步。请缩短延迟。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>First rows that only fill the delay line ({count} in all).</source>
   <translation>开头的样本仅用于填充延迟线（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows whose delays reach into a gap are left out ({count} in all).</source>
   <translation>延迟落入缺口的样本已去掉（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>The network's state starts afresh after each gap.</source>
   <translation>每遇到一个缺口，网络的状态都重新开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No row is left to train on. Hold out fewer rows, or mark some as train.</source>
   <translation>没有可用于训练的样本。请少留出一些样本，或把一些样本标为 train。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Split the rows at random</source>
   <translation>随机划分样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Rows that equal an earlier row stay on its side of every split ({count} in all).</source>
   <translation>与前面某个样本完全相同的样本，在每次划分中都与它分在同一侧（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>The rows fall into {count} groups of near-copies, which may be repeated measurements, so each group stays on one side of the split.</source>
   <translation>样本形成 {count} 个几乎相同的组，可能是重复测量，因此划分时每组都在同一侧。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>A formula reads earlier rows, so the last rows are the test rows.</source>
   <translation>有公式读取更早的样本，因此用最后的样本作测试集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Each row is much like the one before it, as in a time series, so the test rows are kept apart from their neighbours.</source>
   <translation>每个样本都与前一个很相似，如同时间序列，因此测试集取自连续的区段。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>The memory reads earlier rows, so the last rows are the test rows.</source>
   <translation>记忆会读取此前的样本，因此以最后的样本作为测试集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>“{column}” dates the rows, so the latest of them are the test rows.</source>
   <translation>“{column}”给出了样本的时间，因此用最近的样本作测试集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>“{column}” tells {count} subjects apart, so each stays on one side of the split.</source>
   <translation>“{column}”区分出 {count} 个个体，因此划分时每个个体都在同一侧。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>“{column}” names {count} subjects, so it is not an input, and each stays on one side of the split.</source>
   <translation>“{column}”标识了 {count} 个个体，因此不作输入，划分时每个个体都在同一侧。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Score them all the same</source>
   <translation>仍然计入评分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>The test rows are the training rows, so there is no test.</source>
   <translation>测试样本就是训练样本，因此没有测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Test rows that are also training rows are left out of the score ({count} of {rows}).</source>
   <translation>同时也是训练样本的测试样本不计入评分（{rows} 个中有 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Test rows whose “{column}” is also in the training rows say little about new subjects ({count} in all).</source>
   <translation>有些测试样本的“{column}”也出现在训练集中，难以说明对新个体的效果（共 {count} 个）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>hours</source>
   <translation>小时</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} hours</source>
   <translation>{spans} 小时</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>days</source>
   <translation>天</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} days</source>
   <translation>{spans} 天</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>weeks</source>
   <translation>周</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} weeks</source>
   <translation>{spans} 周</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>months</source>
   <translation>月</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} months</source>
   <translation>{spans} 个月</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>years</source>
   <translation>年</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} years</source>
   <translation>{spans} 年</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>rows</source>
   <translation>样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} rows</source>
   <translation>{spans} 行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>Add a memory</source>
   <translation>加入记忆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>Every row is tested, so none is left to try a fading memory on.</source>
   <translation>所有样本都用于测试，没有剩余样本可用来试验衰减记忆。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>A fading memory of the inputs did not help on later training rows.</source>
   <translation>输入的衰减记忆在较晚的训练样本上没有带来改进。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>The inputs get a fading memory, of {spans}, because it helped on later training rows.</source>
   <translation>输入带有 {spans}的衰减记忆，因为它改进了对较晚训练样本的预测。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>To [−1, 1]</source>
   <translation>到 [−1, 1]</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>To [0, 1]</source>
   <translation>到 [0, 1]</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>Reversed, 1 to 0</source>
   <translation>反向，1 到 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>Relative to the mean</source>
   <translation>相对于平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>Z-score</source>
   <translation>Z 分数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>A fixed factor</source>
   <translation>固定系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>Unit length rows</source>
   <translation>单位向量化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Hold out the end</source>
   <translation>留出末尾</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Cross-validation cannot be used on one sequence: the network would learn from the future of its test rows. Hold out its end instead.</source>
   <translation>单个序列不能做交叉验证：网络会学到测试样本之后的未来。请改为留出序列的末尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Row {row} of the split column “{column}” is out of order. Each sequence must have its training rows first, then validation, then test.</source>
   <translation>划分列“{column}”的第 {row} 行顺序不对。每个序列都必须先训练，再验证，最后测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Row {row} of the split column “{column}” holds “{text}”. Use train, validation or test.</source>
   <translation>划分列“{column}”的第 {row} 行是“{text}”。请使用 train、validation 或 test。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>The columns of {name} differ in shape. Give each one value for every row.</source>
   <translation>{name} 的各列形状不同。每列都应每行有一个值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} is empty. Give at least one row and one column.</source>
   <translation>{name} 为空。请至少给出一行一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} has {count} dimensions. Give a list of values, or a table with a sample in each row.</source>
   <translation>{name} 有 {count} 维。请给出一组值，或每行一个样本的表格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>The rows of {name} differ in length. Give each the same columns.</source>
   <translation>{name} 的各行长度不同。每行应有相同的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} has cells that are not single values. Give real numbers, text or dates.</source>
   <translation>{name} 中有些单元格不是单个值。请给出实数、文本或日期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} holds a number too large to compute with. Scale it down.</source>
   <translation>{name} 中有大得无法计算的数。请按比例缩小。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables {names} are the validation rows.</source>
   <translation>变量 {names} 用作验证集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables {names} are the test rows.</source>
   <translation>变量 {names} 用作测试集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables read are {names}. The others are: {others}.</source>
   <translation>已读取的变量：{names}。其他变量：{others}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>Each column of {names} was read as a sample.</source>
   <translation>{names} 的每一列按一个样本读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>{file} has no array of real numbers or text named “{name}”. Its arrays are: {names}.</source>
   <translation>{file} 中没有名为“{name}”的实数或文本数组。现有的数组：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables {shapes} of {file} do not hold the same number of samples. Choose others, or say whether the samples are rows or columns.</source>
   <translation>{file} 中的变量 {shapes} 所含样本数不同。请另选变量，或指明样本按行还是按列排列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/workspaces.py" />
   <source>{file} is damaged, or is not a MATLAB or NumPy file. Save it again, or save the table as CSV.</source>
   <translation>{file} 已损坏，或不是 MATLAB 或 NumPy 文件。请重新保存，或把表格另存为 CSV。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/workspaces.py" />
   <source>{file} holds no array of real numbers or text. Tables and other objects are not read: save plain arrays, or save the table as CSV.</source>
   <translation>{file} 中没有实数或文本数组。不支持 table 等对象：请保存普通数组，或把表格另存为 CSV。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/workspaces.py" />
   <source>{file} is in MATLAB's version 7.3 format or Octave's own, which are not read. Save it again with save('data.mat', '-v7').</source>
   <translation>{file} 是 MATLAB 7.3 格式或 Octave 自有格式，无法读取。请用 save('data.mat', '-v7') 重新保存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Columns with a blank or repeated name were named {names}.</source>
   <translation>名称为空或重复的列已命名为 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>“{text}” in row {row}, column “{column}” of {file} could have decimals or thousands. Write the numbers with a decimal point and no thousands separator.</source>
   <translation>{file} 第 {row} 行“{column}”列的“{text}”可能是小数，也可能带千位分隔符。请使用小数点，且不要使用千位分隔符。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>The unit “{unit}” was removed in “{column}”.</source>
   <translation>已去掉“{column}”中的单位“{unit}”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>The date “{text}” in row {row} could have the day or the month first, so “{column}” was kept as text. To use it as dates, say which comes first.</source>
   <translation>第 {row} 行的日期“{text}”可能日在前，也可能月在前，因此“{column}”保留为文本。要当作日期，请指明哪个在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Dates in “{column}” were read day first.</source>
   <translation>“{column}”中的日期按日在前读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Dates in “{column}” were read month first.</source>
   <translation>“{column}”中的日期按月在前读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>In “{column}”, labels that differ only in how they were typed were joined: {labels}.</source>
   <translation>“{column}”中仅写法不同的标签已合并：{labels}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Commas were read as decimal marks in: {names}.</source>
   <translation>以下各列中的逗号按小数点读取：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Thousands separators were removed in: {names}.</source>
   <translation>以下各列中的千位分隔符已去掉：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Percentages were divided by 100 in: {names}.</source>
   <translation>以下各列中的百分数已除以 100：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Cells holding {marks} were read as missing.</source>
   <translation>内容为 {marks} 的单元格按缺失值读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/grid.py" />
   <source>“{range}” is not a range of cells. Write it like A3:G27.</source>
   <translation>“{range}”不是单元格区域。请写成 A3:G27 的形式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/grid.py" />
   <source>The cells {range} of {file} are empty. Choose another range.</source>
   <translation>{file} 的单元格区域 {range} 为空。请另选一个区域。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/grid.py" />
   <source>{file} spans {rows:,} rows and {columns:,} columns; the limit is {most_cells:,} cells and {most_columns:,} columns. Copy the part that you need into a new file.</source>
   <translation>{file} 有 {rows:,} 行、{columns:,} 列；上限为 {most_cells:,} 个单元格和 {most_columns:,} 列。请把需要的部分复制到新文件中。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>{file} is empty. Choose a file or sheet that holds a table.</source>
   <translation>{file} 为空。请选择含有表格的文件或工作表。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>{file} has column names but no rows. Add the data under the names.</source>
   <translation>{file} 只有列名，没有数据。请在列名下方添加数据。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was read as a second line of the names.</source>
   <translation>第 {row} 行按列名的后半部分读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Empty rows within the table were left out ({count} in all).</source>
   <translation>表格中间的空行已去掉（共 {count} 行）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was read as data, not as column names.</source>
   <translation>第 {row} 行按数据读取，而不是列名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was read as column names.</source>
   <translation>第 {row} 行按列名读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Rows above the table were left out: {rows}.</source>
   <translation>表格上方的行已去掉：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was taken for units and left out.</source>
   <translation>第 {row} 行被视为单位，已去掉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Rows that repeat the header were left out: {rows}.</source>
   <translation>重复表头的行已去掉：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Subtotals and comments were left out: rows {rows}.</source>
   <translation>小计和注释已去掉：第 {rows} 行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} seems to start another table, which was left out. Give its range to read it.</source>
   <translation>第 {row} 行似乎是另一个表格的开头，该表格未读取。要读取它，请给出其区域。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Totals or notes under the table were left out: rows {rows}.</source>
   <translation>表格下方的合计或注释已去掉：第 {rows} 行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} of {file} has {found} {found:cell|cells} where {expected} are expected. Correct that row: put quotation marks around a cell that holds the separator, and write ? for a missing value.</source>
   <translation>{file} 的第 {row} 行有 {found} 个单元格，而应有 {expected} 个。请更正该行：含分隔符的单元格要加引号，缺失值写作 ?。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Rows with too few cells were filled up with missing values at the end: {rows}.</source>
   <translation>单元格不足的行已在末尾用缺失值补齐：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Cells beside the table were left out, starting with: {cells}.</source>
   <translation>表格旁边的单元格已去掉，开头几个是：{cells}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/new_rows.py" />
   <source>“{column}” is in {unit} in {file}, but was in {trained} in training. Convert it.</source>
   <translation>{file} 中“{column}”的单位是 {unit}，而训练时是 {trained}。请先换算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/options.py" />
   <source>“{name}” is one of: {choices}.</source>
   <translation>“{name}”应为以下之一：{choices}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/options.py" />
   <source>These options mean nothing for such a file: {names}.</source>
   <translation>这些选项对此类文件没有意义：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} has something other than a number among its data. Correct it.</source>
   <translation>{file} 的数据中有不是数字的内容。请更正。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} announces {count} {count:number|numbers} and holds {found}. It may be cut short.</source>
   <translation>{file} 声明有 {count} 个数，实际有 {found} 个。文件可能不完整。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} is a kind of TSPLIB file that is not read ({kind}). Use a symmetric TSP in the plane.</source>
   <translation>不支持 {file} 这种 TSPLIB 文件（{kind}）。请使用平面上的对称 TSP。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} needs a DIMENSION of at most {most} cities.</source>
   <translation>{file} 需要给出 DIMENSION，且最多 {most} 个城市。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/sources.py" />
   <source>{file} is not a table file. Choose a CSV or text file, a workbook, or a .mat or NumPy file.</source>
   <translation>{file} 不是表格文件。请选择 CSV 或文本文件、工作簿、.mat 或 NumPy 文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>{file} is not text in the encoding {encoding}. Choose another encoding, or save the file as “CSV UTF-8” or as an Excel workbook.</source>
   <translation>{file} 不是 {encoding} 编码的文本。请另选编码，或把文件另存为“CSV UTF-8”或 Excel 工作簿。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>The text was read in the encoding {encoding}.</source>
   <translation>文本按 {encoding} 编码读取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>{file} does not hold a table of text. Save it as CSV or as an Excel workbook.</source>
   <translation>{file} 中不是文本表格。请另存为 CSV 或 Excel 工作簿。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>{file} has a line of more than {most} MB. Save it with each row on a line of its own.</source>
   <translation>{file} 中有一行超过 {most} MB。请重新保存，让每条记录各占一行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/programs.py" />
   <source>{file} holds program text, such as “{line}”, and is not a table. Give the values alone, with a sample in each row, or save the variables in a .mat file.</source>
   <translation>{file} 的内容是程序代码（如“{line}”），不是表格。请只提供数值，每行一个样本，或把变量保存为 .mat 文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/splitting.py" />
   <source>{file} has an unclosed quotation mark or an overlong cell near row {row}. Correct that row.</source>
   <translation>{file} 在第 {row} 行附近有未闭合的引号或过长的单元格。请更正该行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/turning.py" />
   <source>Each column was read as a sample, so row numbers count the file's columns.</source>
   <translation>每一列按一个样本读取，因此行号对应的是文件中的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/turning.py" />
   <source>Lines above or under the table were left out: {rows}.</source>
   <translation>表格上方或下方的行已去掉：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/turning.py" />
   <source>The lines of {file} differ in length. Write ? for a missing value.</source>
   <translation>{file} 的各行长度不同。缺失值请写作 ?。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>{file} is damaged, protected by a password, or not a workbook. Open it in your spreadsheet program and save a copy as .xlsx with no password.</source>
   <translation>{file} 已损坏、有密码保护，或不是工作簿。请用电子表格软件打开，另存为不带密码的 .xlsx。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>A sheet of {file} has cells too far apart to be read. Copy the table into a new workbook.</source>
   <translation>{file} 的某个工作表中，单元格相距太远，无法读取。请把表格复制到新的工作簿中。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>The sheet “{sheet}” was read. The other sheets are: {others}.</source>
   <translation>已读取工作表“{sheet}”。其他工作表：{others}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>{file} has no sheet “{sheet}”. Its sheets are: {sheets}.</source>
   <translation>{file} 中没有工作表“{sheet}”。现有的工作表：{sheets}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>No sheet of {file} holds rows of data. Choose another file.</source>
   <translation>{file} 的各工作表中都没有数据。请另选文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>This network makes no clusters to compare with “{column}”.</source>
   <translation>此网络不做聚类，无法与“{column}”比较。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Only numeric predictions and clusters are graded, so “{column}” has no effect.</source>
   <translation>只有数值和簇才能评级，因此“{column}”不起作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Forget the grades</source>
   <translation>不使用等级</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Hold out 20% instead</source>
   <translation>改为留出 20%</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The column “{column}” decides which rows train and test.</source>
   <translation>由“{column}”列决定哪些样本用于训练、哪些用于测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The target is {target}, and the inputs are {inputs}.</source>
   <translation>目标是 {target}，输入是 {inputs}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Predict {name} instead</source>
   <translation>改为预测 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The target is {target}, because {reason}; the inputs are {inputs}.</source>
   <translation>目标是 {target}，因为{reason}；输入是 {inputs}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Each row has a 1 in just one of {names}, so they are taken as classes.</source>
   <translation>每个样本在 {names} 中恰有一个 1，因此把它们当作类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” holds only {count} whole numbers, so they are taken as class labels.</source>
   <translation>“{column}”只有 {count} 种整数值，因此当作类别标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” has {count} different values, too many to compare clusters with. The limit is {most}.</source>
   <translation>“{column}”有 {count} 种不同的值，太多了，无法与聚类结果比较。上限为 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Compare with no labels</source>
   <translation>不与标签比较</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Use them as inputs too</source>
   <translation>也用作输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Left out as labels: {names}.</source>
   <translation>因是标签而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” is not an input: the clusters are compared with it.</source>
   <translation>“{column}”不是输入：聚类结果将与它比较。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Use it as an input</source>
   <translation>用作输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” holds no dates or numbers, so it cannot put the rows in order of time.</source>
   <translation>“{column}”中没有日期或数字，无法按时间排列样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Find the time automatically</source>
   <translation>自动查找时间列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The past of the target {names} is an input.</source>
   <translation>目标 {names} 的历史值用作输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” is both an input and a target, so delay 0 would give the target away. Use delays of 1 or more.</source>
   <translation>“{column}”既是输入又是目标，延迟 0 会泄露目标值。请使用不小于 1 的延迟。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Leave out delay 0</source>
   <translation>去掉延迟 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>{marks} is read as a missing value in {names}.</source>
   <translation>{names} 中的 {marks} 被当作缺失值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Read it as a number</source>
   <translation>当作数值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Inputs</source>
   <translation>输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>The columns that the network is given.</source>
   <translation>提供给网络的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Target</source>
   <translation>目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>The columns that the network learns to predict. Automatic takes the last, or one that stands out.</source>
   <translation>网络要学习预测的列。“自动”取最后一列，或明显与众不同的一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Known labels</source>
   <translation>已知标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column of known groups. The network never sees it, and its clusters are compared with it.</source>
   <translation>记录已知分组的列。它不输入网络，聚类结果将与它比较。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Target type</source>
   <translation>目标类型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Whether the target is numeric (regression) or a class label (classification). Text is always a label.</source>
   <translation>目标是要估计的数值（回归），还是要判别的类别标签（分类）。文本总是标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Numbers</source>
   <translation>数值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Class labels</source>
   <translation>类别标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Split column</source>
   <translation>划分列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that marks each row as train, validation or test.</source>
   <translation>把每个样本标为 train、validation 或 test 的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Subjects</source>
   <translation>个体列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that says which specimen or patient a row belongs to. Such rows stay on one side of every split. Automatic also keeps copies and near-copies together.</source>
   <translation>说明样本属于哪个试件或患者的列。同一个体的样本在每次划分中都在同一侧。“自动”也不拆开相同或几乎相同的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Time column</source>
   <translation>时间列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that dates the rows. They are then tested on a later period, and a sequence is read oldest first. Automatic looks for dates and years.</source>
   <translation>给出样本时间的列。此时用较晚的时段测试，序列从早到晚读取。“自动”查找日期和年份。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Grade column</source>
   <translation>等级列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that gives each training row a grade. A numeric prediction is then also given the grade whose target is nearest, and a cluster the most frequent grade of its rows.</source>
   <translation>给出每个训练样本等级的列。这样，预测的数值还会得到目标值最接近的那个等级，每个簇则得到其各样本中最常见的等级。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Map from</source>
   <translation>地图坐标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>The two columns that place each row on a map, east and then north. They need not be inputs. Automatic looks for names such as lon and lat, or x and y.</source>
   <translation>确定每个样本在地图上位置的两列，先东向后北向。它们不必是输入。“自动”会查找 lon 和 lat、x 和 y 之类的名称。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Text in numbers</source>
   <translation>数值中的文本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>What to do when a column of numbers has text in some cells.</source>
   <translation>数值列的某些单元格是文本时如何处理。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Stop and ask</source>
   <translation>停下询问</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Treat as empty</source>
   <translation>当作空值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Missing codes</source>
   <translation>缺失值标记</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Numbers that stand for an empty cell. Automatic finds such as −999 or 9999, where they lie far from a column's other values.</source>
   <translation>代表空单元格的数字。“自动”会找出远离该列其他值的 −999、9999 等。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Empty inputs</source>
   <translation>输入为空时</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>What to do with a row that lacks an input. Filling takes the median, or the most frequent label, of the training rows, and does the same for new rows. Automatic fills where there are several inputs.</source>
   <translation>如何处理缺少输入的样本。填补时取训练样本的中位数或最常见的标签，对新样本也同样处理。有多个输入时，“自动”会填补。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Leave the row out</source>
   <translation>去掉该样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/describing.py" />
   <source>The coordinates must be two columns of numbers in {file}, east and then north, not {names}.</source>
   <translation>坐标必须是 {file} 中的两个数值列，先东向后北向，而不是 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/describing.py" />
   <source>Find them by name</source>
   <translation>按名称查找</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as empty: {names}.</source>
   <translation>因内容为空而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as names rather than measurements: {names}.</source>
   <translation>因是名称而非测量值而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as dates: {names}.</source>
   <translation>因是日期而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as constant: {names}.</source>
   <translation>因是常数而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as earlier predictions: {names}.</source>
   <translation>因是以前的预测值而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as serial numbers: {names}.</source>
   <translation>因是序号而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as nearly empty: {names}.</source>
   <translation>因几乎全空而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as coordinates: {names}.</source>
   <translation>因是坐标而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>A serial number is among the inputs, and can make a score look good: {names}.</source>
   <translation>输入中有序号，可能使评分虚高：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>its last rows are empty</source>
   <translation>它的最后几个值是空的</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>it is named as one</source>
   <translation>它的列名表明它是目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>it stands apart from the numbered columns</source>
   <translation>它不属于那些依次编号的列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>it is the last that has no other role</source>
   <translation>它是没有其他用途的最后一列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/saving.py" />
   <source>A table cannot be saved as {file}. End the name in .csv or .xlsx.</source>
   <translation>表格不能保存为 {file}。文件名请以 .csv 或 .xlsx 结尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/absent_steps.py" />
   <source>Steps that have no row were put in with an empty value, to keep the others in their places ({count} in all): {dates}.</source>
   <translation>缺少的时间步已补为空值行，使其余各行位置不变（共 {count} 个）：{dates}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>{delays} delays on {rows} rows would make more than {most} million input values. Use fewer delays, inputs or rows.</source>
   <translation>{rows} 个样本加 {delays} 个延迟，输入值将超过 {most} 百万个。请减少延迟、输入或样本数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>A memory of {spans} spans on {rows} rows would make more than {most} million input values. Use fewer spans, inputs or rows.</source>
   <translation>对 {rows} 个样本使用 {spans} 个记忆跨度会产生超过 {most} 百万个输入值。请减少跨度、输入或样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>The earlier values must be {needed} {needed:number|numbers}: {width} for each of the {steps} {steps:step|steps} before the first row, the oldest first. There are {count}.</source>
   <translation>先前的值应为 {needed} 个数：第一行之前共 {steps} 步，每步 {width} 个，最早的在前。现有 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>In {file}, row {row} has nothing in “{column}”, so it belongs to no sequence. Fill that cell.</source>
   <translation>在 {file} 中，第 {row} 行的“{column}”为空，因此不属于任何序列。请填写该单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>The sequence breaks before row {row}, at a blank line or a new file. Nothing is carried across. Breaks in all: {count}.</source>
   <translation>序列在第 {row} 行之前因空行或新文件而中断，状态不会跨越中断处传递。共中断 {count} 处。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>“{column}” runs backwards, but the first row is taken as the earliest. Sort the rows from old to new.</source>
   <translation>“{column}”是倒序的，但第一行被当作最早的样本。请把样本按从旧到新排序。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>“{column}” jumps at row {row}, but the rows are taken as even steps. Put a row with empty inputs where one is missing. Jumps in all: {count}.</source>
   <translation>“{column}”在第 {row} 行有跳跃，但各行被当作等间隔。请在缺失处插入输入为空的行。共跳跃 {count} 处。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>XOR</source>
   <translation>异或</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Circles</source>
   <translation>同心圆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Spirals</source>
   <translation>螺旋线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Sine wave</source>
   <translation>正弦波</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Bump</source>
   <translation>钟形曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Step function</source>
   <translation>阶跃函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Draw my own classes</source>
   <translation>自己画类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Draw my own curve</source>
   <translation>自己画曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>drawing</source>
   <translation>手绘数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>synthetic {kind}</source>
   <translation>合成数据（{kind}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>These data are synthetic.</source>
   <translation>这些是合成数据。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>empty</source>
   <translation>空</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>one label</source>
   <translation>一种标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>{count} labels</source>
   <translation>{count} 种标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>dates, {low} to {high}</source>
   <translation>日期，{low} 至 {high}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>numbers, {low:.5g} to {high:.5g}</source>
   <translation>数值，{low:.5g} 至 {high:.5g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>{file} has no column “{column}”. Its columns are: {names}.</source>
   <translation>{file} 中没有“{column}”列。现有的列：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/unpacking.py" />
   <source>There is not enough memory to open {file}. Close other programs or use fewer rows.</source>
   <translation>内存不足，无法打开 {file}。请关闭其他程序，或减少行数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/unpacking.py" />
   <source>{file} is larger than {most} MB. Save the part that you need in a smaller file.</source>
   <translation>{file} 超过 {most} MB。请把需要的部分另存为较小的文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/unpacking.py" />
   <source>{file} unpacks to more than {most} MB. Save the part that you need in a smaller file.</source>
   <translation>{file} 解压后超过 {most} MB。请把需要的部分另存为较小的文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/workbook_writing.py" />
   <source>The table has more rows, columns or text than a worksheet holds. Save it as .csv.</source>
   <translation>表格的行数、列数或文字长度超出了工作表的上限。请保存为 .csv。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>{one}, {other}</source>
   <translation>{one}，{other}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>{name}, …</source>
   <translation>{name}，…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>{setting} as before</source>
   <translation>{setting} 同前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>on</source>
   <translation>开</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>off</source>
   <translation>关</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>{setting}: {value}</source>
   <translation>{setting}：{value}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/experiment.py" />
   <source>Give lags or delays, not both: lags=3 stands for delays=1,2,3.</source>
   <translation>lags 和 delays 只能给出一个：lags=3 相当于 delays=1,2,3。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/experiment.py" />
   <source>{model} is unsupervised, so it takes no lags.</source>
   <translation>{model} 不需要目标，因此不能设置滞后。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/__init__.py" />
   <source>There is no model “{name}”. Choose one of {names}.</source>
   <translation>没有“{name}”模型。请从 {names} 中选择。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>States</source>
   <translation>状态取值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>What a unit holds when it is off. With −1, the firing rule uses 2H.</source>
   <translation>神经元抑制时的取值。取 −1 时，激活规则使用 2H。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>0 and 1</source>
   <translation>0 和 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>−1 and 1</source>
   <translation>−1 和 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Cooling</source>
   <translation>降温方式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>How the temperature falls, sweep by sweep. Drag the rings in the Schedule view to draw your own.</source>
   <translation>温度如何逐轮下降。在“降温曲线”视图中拖动圆环，即可自己绘制。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Geometric</source>
   <translation>几何降温</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>T₀ / ln(k + 1)</source>
   <translation>T₀ / ln(k + 1)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>T₀ / (k + 1)</source>
   <translation>T₀ / (k + 1)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Linear</source>
   <translation>线性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Constant</source>
   <translation>恒定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Drawn by hand</source>
   <translation>手绘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Initial T</source>
   <translation>初始温度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>T₀. Hot enough, and the units flip freely and forget their initial state.</source>
   <translation>T₀。温度足够高时，神经元自由翻转，忘掉初始状态。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Final T</source>
   <translation>终止温度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Cooling ends here. Cold enough, and no step goes uphill any more.</source>
   <translation>降温到此结束。温度足够低时，不再有使能量上升的变化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Sweeps</source>
   <translation>迭代轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>A sweep is as many updates as there are units. Slower cooling finds deeper minima.</source>
   <translation>一轮迭代的更新次数等于神经元个数。降温越慢，找到的极小值越低。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Firing rule</source>
   <translation>激活规则</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The first two give the Boltzmann distribution. The course's shortcuts turn a unit on when H &gt; 0, or when its probability beats a level; they do not. Greedy never goes uphill.</source>
   <translation>前两种服从玻尔兹曼分布。教材的简化规则在 H &gt; 0 或概率超过某个门限时激活神经元，不服从该分布。贪心规则从不让能量上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Boltzmann</source>
   <translation>玻尔兹曼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Metropolis</source>
   <translation>Metropolis</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Shortcut: random level</source>
   <translation>简化：随机门限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Shortcut: fixed level</source>
   <translation>简化：固定门限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Greedy descent</source>
   <translation>贪心下降</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Fixed level</source>
   <translation>固定门限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>What the probability must beat, in the second shortcut.</source>
   <translation>第二种简化规则中，概率必须超过的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Unit order</source>
   <translation>更新顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>At random, a sweep misses about a third of the units. In turn it misses none, and is quicker.</source>
   <translation>随机选取时，一轮迭代约会漏掉三分之一的神经元。依次更新则一个不漏，而且更快。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>At random</source>
   <translation>随机</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>In turn</source>
   <translation>依次</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Restarts</source>
   <translation>重启次数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Random restarts, annealed side by side on all cores. The first is the one you watch; the best is kept.</source>
   <translation>从多个随机初始状态出发，在所有核心上同时退火。显示的是第一次，保留的是最好的一次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Drawn schedule</source>
   <translation>手绘降温曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The temperatures between the initial and the final, evenly spaced.</source>
   <translation>初始温度与终止温度之间等间隔各点的温度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Reheats</source>
   <translation>重新升温</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The sweeps at which the cooling starts over.</source>
   <translation>在第几轮迭代时重新开始降温。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The final temperature is above the initial one, so nothing would cool.</source>
   <translation>终止温度高于初始温度，无法降温。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Choose it for me</source>
   <translation>自动选择</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>{count} restarts of so many units would not fit in memory. Use fewer.</source>
   <translation>神经元这么多时，内存容纳不下 {count} 次重启。请减少次数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Boltzmann machine</source>
   <translation>玻尔兹曼机</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Energy networks</source>
   <translation>能量网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Units that fire stochastically. Cooled slowly, they escape local minima and solve puzzles.</source>
   <translation>神经元按概率激活。缓慢降温（模拟退火）时，能跳出局部极小，求解难题。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>The course's shortcut does not give the Boltzmann distribution. It is a variant to compare.</source>
   <translation>教材的简化规则不服从玻尔兹曼分布，仅作为对比用的变体。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>These moves reverse segments of a valid tour. That is annealing, but not a network of units.</source>
   <translation>这种方式反转有效路线中的一段。它是模拟退火，但不是神经元网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Cool more slowly</source>
   <translation>放慢降温</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>No valid solution was found. Cool more slowly, or raise any penalty.</source>
   <translation>没有找到有效解。请放慢降温，或加大惩罚（如有）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>{visible} visible and {hidden} hidden {hidden:unit|units}</source>
   <translation>{visible} 个可见神经元，{hidden} 个隐含神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Best order of the cities</source>
   <translation>城市的最佳顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Weights</source>
   <translation>权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Thresholds</source>
   <translation>阈值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Best state</source>
   <translation>最佳状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>divergence {value:.3g}</source>
   <translation>散度 {value:.3g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>no valid solution</source>
   <translation>没有有效解</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Move</source>
   <translation>状态转移</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Unit</source>
   <translation>神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Reverse a segment</source>
   <translation>反转一段路径</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>H = two old edges − two new edges</source>
   <translation>H = 原来两段的长度 − 新两段的长度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The segment is reversed.</source>
   <translation>反转这段路径。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The tour stays as it was.</source>
   <translation>路线保持不变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Local field</source>
   <translation>净输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The unit flips.</source>
   <translation>该神经元翻转。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The unit stays as it was.</source>
   <translation>该神经元保持不变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The probability under this rule</source>
   <translation>此规则下的概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The random number is {draw}. {decision}</source>
   <translation>随机数为 {draw}。{decision}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Probability at T = {T}</source>
   <translation>T = {T} 时的概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Uphill: only the temperature allowed this.</source>
   <translation>能量上升：由于温度大于零，按概率接受。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Clamped</source>
   <translation>钳制阶段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>The visible units hold each pattern</source>
   <translation>可见神经元依次固定为各个模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Free</source>
   <translation>自由阶段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Every unit runs free</source>
   <translation>所有神经元自由运行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Update</source>
   <translation>更新</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>+ is the clamped mean, and − the free one</source>
   <translation>+ 表示钳制阶段的平均值，− 表示自由阶段的平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>the machine</source>
   <translation>玻尔兹曼机</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>the table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>pattern, then all other states</source>
   <translation>各模式，最后是其余所有状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>on (+) or off (−), with each pattern clamped</source>
   <translation>钳制各模式时，激活（+）或抑制（−）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Running free</source>
   <translation>自由运行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Hidden codes</source>
   <translation>隐含层编码</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Divergence from the patterns</source>
   <translation>与模式分布的散度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>A matrix needs one column for each of its {rows} {rows:row|rows}, and this table gives {columns}. Check the inputs and any empty cells.</source>
   <translation>矩阵有 {rows} 行，就需要同样多的列，而此表格有 {columns} 列。请检查输入和空单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>The matrix is not symmetric: row {row}, column {column} holds {value}, but its mirror holds {mirror}. Make them equal.</source>
   <translation>矩阵不对称：第 {row} 行第 {column} 列是 {value}，而其对称位置是 {mirror}。请使两者相等。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Row {row} of the matrix is not 0 on the diagonal. Set that cell to 0.</source>
   <translation>矩阵第 {row} 行的对角元素不是 0。请把该单元格设为 0。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>My weight matrix</source>
   <translation>自定义权值矩阵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>lowest energy {energy}</source>
   <translation>最低能量 {energy}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>{count} {count:unit|units}</source>
   <translation>{count} 个神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>energy {energy}</source>
   <translation>能量 {energy}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>State</source>
   <translation>状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>An edge list needs two columns of node numbers, and may have a third of weights. Choose those.</source>
   <translation>边列表需要两列节点编号，还可以有第三列权值。请选择这些列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Row {row} does not join two different whole-numbered nodes. Correct or remove it.</source>
   <translation>第 {row} 行连接的不是两个不同的整数编号节点。请更正或删除该行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Max-cut</source>
   <translation>最大割</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>best cut {cut}</source>
   <translation>最佳割值 {cut}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>{nodes} nodes, {edges} {edges:edge|edges}</source>
   <translation>{nodes} 个节点，{edges} 条边</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Best cut</source>
   <translation>最佳割</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>cut: {cut}</source>
   <translation>割值：{cut}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>not cut</source>
   <translation>未割开</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>N queens</source>
   <translation>N 皇后</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Queens</source>
   <translation>皇后数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>The side of the board. Automatic takes one queen for each row of the table.</source>
   <translation>棋盘的边长。“自动”按表格的每一行放一个皇后。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>{count} queens cannot be placed without attacking. Choose 4 or more.</source>
   <translation>{count} 个皇后无法做到互不攻击。请选择 4 个或更多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>solved: no queen attacks another</source>
   <translation>已解出：皇后互不攻击</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>{queens} {queens:queen|queens}, energy {faults}</source>
   <translation>{queens} 个皇后，能量 {faults}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Board</source>
   <translation>棋盘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>A tour needs from 4 to {most} cities, and there are {count}.</source>
   <translation>路线需要 4 到 {most} 个城市，而现有 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Each city needs exactly two coordinates. Choose those two columns as the inputs.</source>
   <translation>每个城市恰好需要两个坐标。请选择这两列作为输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Travelling salesman</source>
   <translation>旅行商问题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Moves</source>
   <translation>邻域操作</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>A network of one unit for each city and place, with penalties for invalid tours; or, for more than 12 cities, reversing segments of a valid tour. The second is annealing, but not a network.</source>
   <translation>用网络求解时，每个城市与次序的组合对应一个神经元，并对无效路线加以惩罚；超过 12 个城市时，则反转有效路线中的一段。后者是模拟退火，但不是网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Flip units</source>
   <translation>翻转神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Reverse segments</source>
   <translation>反转路段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Distance</source>
   <translation>距离</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>How far apart two cities are. A TSPLIB file says which; or the table is a matrix of distances.</source>
   <translation>如何计算两个城市的距离。TSPLIB 文件会自行指明；表格本身也可以是距离矩阵。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Straight line</source>
   <translation>直线距离</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Rounded</source>
   <translation>四舍五入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Rounded up</source>
   <translation>向上取整</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>TSPLIB's ATT</source>
   <translation>TSPLIB 的 ATT</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>TSPLIB's GEO</source>
   <translation>TSPLIB 的 GEO</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Given as a matrix</source>
   <translation>由矩阵给出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Penalty</source>
   <translation>惩罚</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>What skipping or doubling a city costs the units. Too low gives invalid tours, too high long ones.</source>
   <translation>遗漏或重复一个城市的代价。太低会得到无效路线，太高则路线偏长。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>{count} cities would need {units} units, too many to anneal. Reverse segments instead.</source>
   <translation>{count} 个城市需要 {units} 个神经元，多得无法退火。请改用反转路段。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>shortest tour {length}</source>
   <translation>最短路线 {length}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>{count} cities</source>
   <translation>{count} 个城市</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>{count} cities, {units} units</source>
   <translation>{count} 个城市，{units} 个神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Tour</source>
   <translation>路线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>length {length:.6g}</source>
   <translation>长度 {length:.6g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>not a valid tour</source>
   <translation>不是有效路线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>cities</source>
   <translation>城市</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>a row for each city, a column for each place</source>
   <translation>每行一个城市，每列一个次序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>At least four cities must stay. Draw some new ones first.</source>
   <translation>至少要保留四个城市。请先画几个新的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Learn the patterns</source>
   <translation>学习模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Hidden units</source>
   <translation>隐含神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Units that no pattern clamps, free to carry a code.</source>
   <translation>不由模式设定的神经元，可以自由地形成编码。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Visible groups</source>
   <translation>可见层分组</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Visible units in different groups are not linked, so all must pass through the hidden units.</source>
   <translation>不同组的可见神经元之间没有连接，因此信息都必须经过隐含神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>η: how much of the difference between the two phases is learned.</source>
   <translation>η：两个阶段之差有多少被学习。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Noise</source>
   <translation>噪声</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>The probability that a clamped unit is flipped. It keeps the weights finite, and frees a stuck code.</source>
   <translation>被钳制的神经元发生翻转的概率。它使权值保持有限，并让卡住的编码得以摆脱。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Max epochs</source>
   <translation>最大迭代轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>How many times both phases are run.</source>
   <translation>两个阶段重复多少次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Samples</source>
   <translation>采样次数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Annealings in each phase. More give steadier averages.</source>
   <translation>每个阶段退火的次数。次数越多，平均值越稳定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Learning takes at most {most} units, and this would have {count}. Use fewer columns or hidden units.</source>
   <translation>学习最多允许 {most} 个神经元，而这里会有 {count} 个。请减少列或隐含神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>{count} {count:column does|columns do} not divide into {groups} equal groups.</source>
   <translation>{count} 列不能平均分成 {groups} 组。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>This table is not plainly cities (two columns), edges, a square matrix or on-off patterns. Choose the problem, and its columns.</source>
   <translation>看不出此表格是城市（两列）、边、方阵还是二值模式。请选择问题类型及其所用的列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Read it as a weight matrix</source>
   <translation>按权值矩阵读取</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Problem</source>
   <translation>问题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>What the table describes. Automatic goes by its shape.</source>
   <translation>表格描述的是什么。“自动”根据其形状判断。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Choose the problem before its settings: matrix, maxcut, tsp, queens or learning.</source>
   <translation>请先选择问题，再给出其设置：matrix、maxcut、tsp、queens 或 learning。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>current</source>
   <translation>当前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>moves accepted, %</source>
   <translation>接受率（%）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>energy</source>
   <translation>能量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>sweep</source>
   <translation>迭代轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>initial T</source>
   <translation>初始温度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>this step</source>
   <translation>本步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>probability of the move</source>
   <translation>接受状态转移的概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>probability of firing</source>
   <translation>激活的概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>No restart has ended at a valid solution. Cool more slowly, or raise the penalty.</source>
   <translation>各次重启都没有得到有效解。请放慢降温，或加大惩罚。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>greedy</source>
   <translation>贪心</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>annealed</source>
   <translation>退火</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>{name}: {share:.0%} reach the lowest</source>
   <translation>{name}：{share:.0%} 达到最低</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>final energy</source>
   <translation>最终能量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>States follow exp(−E / T) at a fixed temperature. Set the cooling to Constant.</source>
   <translation>温度固定时，状态才服从 exp(−E / T)。请把降温方式设为“恒定”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>visited (off by {gap:.3f})</source>
   <translation>实际访问（偏差 {gap:.3f}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>state, as a binary number</source>
   <translation>状态（二进制数）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>share of sweeps</source>
   <translation>出现频率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Visited states</source>
   <translation>访问过的状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Reheat</source>
   <translation>重新升温</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Forget the reheats</source>
   <translation>取消重新升温</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Annealing</source>
   <translation>模拟退火</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Firing probability</source>
   <translation>激活概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Schedule</source>
   <translation>降温曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Drag the rings up or down.</source>
   <translation>上下拖动圆环。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Greedy against annealing</source>
   <translation>贪心与退火的对比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Units</source>
   <translation>神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Back-propagation</source>
   <translation>BP（反向传播）网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Layers of smooth units that learn any curve or decision boundary from examples.</source>
   <translation>由多层平滑的神经元组成，能从样本中学会任意曲线或分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Hidden layer</source>
   <translation>隐含层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>The units in each hidden layer. More can follow finer detail, and memorise more noise.</source>
   <translation>各隐含层的神经元个数。越多越能拟合细节，也越容易记住噪声。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Transfer functions</source>
   <translation>传递函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>What each layer does to its weighted sum: one for each hidden layer, then one for the output.</source>
   <translation>各层如何处理其加权和：每个隐含层一个，最后是输出层的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Cascade links</source>
   <translation>级联连接</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Each layer also reads the inputs and all earlier layers, so a straight trend needs no unit.</source>
   <translation>每层还直接读取输入和前面所有的层，因此线性趋势不必占用神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Grow</source>
   <translation>自动增长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Begins with two hidden units, and adds one whenever training stalls above the goal, up to the size of the hidden layer.</source>
   <translation>从两个隐含神经元开始，每当训练未达目标而停滞时就增加一个，直到隐含层设定的个数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Grow after</source>
   <translation>停滞轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>A growing network gains a unit when this many epochs have lowered its error by less than 5%.</source>
   <translation>若经过这么多轮，误差下降仍不足 5%，就增加一个神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Initialiser</source>
   <translation>初始化方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Nguyen–Widrow spreads the hidden units over the data, which usually trains fastest. A genetic algorithm (GA-BP) or a particle swarm (PSO-BP) searches for initial weights, and is then compared with plain restarts.</source>
   <translation>Nguyen–Widrow 方法把隐含神经元均匀铺在数据范围内，通常训练最快。遗传算法（GA-BP）或粒子群算法（PSO-BP）先搜索初始权值，训练后再与普通重启对比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Method</source>
   <translation>训练算法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>The rule that changes the weights. Automatic picks one for the size and kind of your data.</source>
   <translation>修改权值的规则。“自动”根据数据的规模和类型来选择。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Trains this many times from random weights and keeps the best, judged without the test rows. Automatic takes three where the method is automatic too and the table is small.</source>
   <translation>随机初始化并训练这么多次，保留最好的一次，评判时不用测试集。若训练算法也是自动且表格较小，“自动”取三次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Committee</source>
   <translation>集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>With nothing else set, trains several kinds of network and averages them, unless one small network is as good. Any setting of the network or its training gives one network.</source>
   <translation>未作其他设置时，训练几类网络并加权平均；若单个小网络同样好，则采用小网络。只要设置了网络或训练的任何一项，就只训练单个网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>A network has at most {most} hidden layers. Use fewer.</source>
   <translation>网络最多有 {most} 个隐含层。请减少层数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>The setting transfer needs one function for each hidden layer and one for the output: {needed} in all, not {count}.</source>
   <translation>设置 transfer 需要为每个隐含层和输出层各给一个函数：共 {needed} 个，而不是 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Choose them for me</source>
   <translation>自动选择</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Use {transfer}</source>
   <translation>使用 {transfer}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{transfer} is a step, with no slope for back-propagation to follow. Choose a smooth function.</source>
   <translation>{transfer} 是阶跃函数，没有可供反向传播利用的斜率。请选择平滑的函数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>A softmax output needs unscaled class labels as its target. Choose another function.</source>
   <translation>softmax 输出要求目标是未归一化的类别标签。请另选函数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{count} weights for {rows} {rows:row|rows}: this network can memorise the data.</source>
   <translation>{rows} 个样本却有 {count} 个权值：此网络可能过拟合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Use Bayesian regularisation</source>
   <translation>使用贝叶斯正则化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Cascade links skip over a hidden layer, and this network has none.</source>
   <translation>级联连接要跨过隐含层，而此网络没有隐含层。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Training starts from typed weights, so there is no search.</source>
   <translation>训练从手动输入的权值开始，因此不进行搜索。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>up to {shape}, {count} {count:weight|weights}</source>
   <translation>最多 {shape}，{count} 个权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{shape}, {count} {count:weight|weights}</source>
   <translation>{shape}，{count} 个权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>cross-entropy</source>
   <translation>交叉熵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>error {error}</source>
   <translation>误差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{error} with {count} hidden {count:unit|units}</source>
   <translation>{error}，{count} 个隐含神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/overlay.py" />
   <source>Overlay {column}</source>
   <translation>叠加 {column}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/overlay.py" />
   <source>Overlay</source>
   <translation>叠加</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/overlay.py" />
   <source>No overlay</source>
   <translation>不叠加</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/responses.py" />
   <source>output</source>
   <translation>输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/responses.py" />
   <source>{x} across, {y} up</source>
   <translation>横轴 {x}，纵轴 {y}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/responses.py" />
   <source>correlation with each input</source>
   <translation>与各输入的相关系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>Population</source>
   <translation>种群规模</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>How many sets of weights are tried in each generation. They are scored on the training rows.</source>
   <translation>每一代尝试多少组权值。它们只在训练集上评分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>Generations</source>
   <translation>进化代数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>After this many, back-propagation starts from the best weights that were found.</source>
   <translation>经过这么多代之后，反向传播从找到的最优权值开始训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/costs.py" />
   <source>Growth makes its own hidden units, so it cannot start from a search.</source>
   <translation>自动增长会自行生成隐含神经元，因此不能从搜索得到的权值开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/costs.py" />
   <source>Do not grow</source>
   <translation>不增长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/costs.py" />
   <source>A population of {population} with {count} weights each is over the limit of {most} numbers. Use a smaller population or fewer hidden units.</source>
   <translation>种群有 {population} 个个体，每个含 {count} 个权值，超过了 {most} 个数的上限。请减小种群规模或减少隐含神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Genetic (GA-BP)</source>
   <translation>遗传算法（GA-BP）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Crossover rate</source>
   <translation>交叉概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>The probability that a child is a blend of two parents, and not a copy of one.</source>
   <translation>子代由两个父代混合而成（而不是复制其中一个）的概率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Mutation rate</source>
   <translation>变异概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>The probability that each of a child's weights gets a random change.</source>
   <translation>子代的每个权值发生随机变化的概率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Selection</source>
   <translation>选择</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Each parent is the fitter of two individuals drawn at random</source>
   <translation>每个父代都是随机抽取的两个个体中较优的一个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>This is the making of one child. The fittest individual lives on unchanged.</source>
   <translation>这里显示一个子代的产生过程。最优个体原样保留到下一代。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Crossover</source>
   <translation>交叉</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>a is random, or 1 where there is no crossover</source>
   <translation>a 是随机数；不交叉时为 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Mutation</source>
   <translation>变异</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>m is random, or 0 where there is no mutation</source>
   <translation>m 是随机数；不变异时为 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/learner.py" />
   <source>Fitness</source>
   <translation>适应度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/learner.py" />
   <source>Each individual is scored on the training rows, and the network takes the best so far</source>
   <translation>在训练集上为每个个体评分，网络采用迄今最优的个体</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Swarm (PSO-BP)</source>
   <translation>粒子群（PSO-BP）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Inertia</source>
   <translation>惯性权重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>The share of its velocity that a particle keeps from one generation to the next: ω.</source>
   <translation>粒子的速度保留到下一代的比例：ω。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Cognitive factor</source>
   <translation>个体学习因子</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>How strongly a particle is drawn to the best weights that it has had itself: c₁.</source>
   <translation>粒子被自身历史最优权值吸引的强度：c₁。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Social factor</source>
   <translation>群体学习因子</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>How strongly a particle is drawn to the best weights of the whole swarm: c₂.</source>
   <translation>粒子被整个群体的最优权值吸引的强度：c₂。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Velocity</source>
   <translation>速度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>The speed is held to {most}.</source>
   <translation>速度被限制在 {most} 以内。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>For one particle: p is its own best, g is the swarm's, and r is random</source>
   <translation>以一个粒子为例：p 是个体最优，g 是群体最优，r 是随机数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Position</source>
   <translation>位置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Members</source>
   <translation>成员</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Each member's transfer functions.</source>
   <translation>每个成员的传递函数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Groups</source>
   <translation>组</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>The members of each kind, one for each fold.</source>
   <translation>每一类的成员，每折一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Lowest prediction</source>
   <translation>预测下限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>For each skewed target that is never negative.</source>
   <translation>用于每个非负且偏态的目标。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>{count} {count:member|members}</source>
   <translation>{count} 个成员</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>{member}: {title}</source>
   <translation>{member}：{title}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/learner.py" />
   <source>This committee cannot go on learning: its project is damaged, or was saved by another version. Reset it and train again.</source>
   <translation>此集成无法继续学习：其项目已损坏，或由其他版本保存。请复位后重新训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/learner.py" />
   <source>Round</source>
   <translation>迭代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/learner.py" />
   <source>Each learns a little more, and predicts its own fold</source>
   <translation>每个成员再学习一段，并预测自己留出的那一折</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/learner.py" />
   <source>Shares</source>
   <translation>权重份额</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>Committee of networks</source>
   <translation>网络集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>Several kinds of network, averaged by how well each predicts rows that it did not learn from.</source>
   <translation>几类网络，按各自对未参与训练的样本的预测效果加权平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>Small network</source>
   <translation>小网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>The settings of the one network that it is compared with.</source>
   <translation>与之对比的单个网络的设置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>out-of-fold error {error}</source>
   <translation>折外误差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>smooth networks</source>
   <translation>平滑网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>networks on ramps</source>
   <translation>分段线性网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>networks on the best inputs</source>
   <translation>精选输入的网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>small networks</source>
   <translation>小网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>linear models</source>
   <translation>线性模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>This is one small network: training was paused before a committee could be judged.</source>
   <translation>这是单个小网络：训练在能够评判集成之前已暂停。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>A committee of {count} members was kept. It was a close choice, and was made without the test rows.</source>
   <translation>保留了由 {count} 个成员组成的集成。两者相差不大，这一选择未使用测试集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>committee, round {round} of {count}</source>
   <translation>集成，第 {round}/{count} 回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>one small network first</source>
   <translation>先训练单个小网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>A committee of {count} members was kept, because one small network could predict this skewed target below zero.</source>
   <translation>采用了 {count} 个成员的集成，因为单个小网络可能把这个偏态目标预测为负值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>A committee of {count} members was kept, because a record's few stretches cannot show that one small network would do as well later on.</source>
   <translation>采用了 {count} 个成员的集成，因为记录只有少数几个时段，无法证明单个小网络以后也同样好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>A committee of {count} members was kept, because its out-of-fold squared error is {gain} below that of one small network.</source>
   <translation>采用了 {count} 个成员的集成，因为其折外平方误差比单个小网络低 {gain}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>One small network was kept, because a committee predicted no better out of fold.</source>
   <translation>采用了单个小网络，因为集成的折外预测并不更好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>One small network was kept, because a committee's out-of-fold squared error is only {gain} lower, within the noise of {noise}.</source>
   <translation>采用了单个小网络，因为集成的折外平方误差只低 {gain}，在 {noise} 的随机波动之内。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>smooth</source>
   <translation>平滑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>on ramps</source>
   <translation>分段线性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>screened</source>
   <translation>筛选输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>small</source>
   <translation>小网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>linear</source>
   <translation>线性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>committee</source>
   <translation>集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>round</source>
   <translation>回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>share</source>
   <translation>份额</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>Out-of-fold error</source>
   <translation>折外误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Extreme learning (ELM)</source>
   <translation>极限学习机（ELM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>A hidden layer that stays random, and output weights that are solved for in one step.</source>
   <translation>隐含层保持随机，输出权值一步解出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>They do not learn, so it takes many more than back-propagation does.</source>
   <translation>这些单元不学习，所以需要的数量比反向传播多得多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Transfer function</source>
   <translation>传递函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>What each hidden unit does to its weighted sum.</source>
   <translation>每个隐含层单元对其加权和所做的变换。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Weight range</source>
   <translation>权值范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>The hidden weights and biases are drawn between minus and plus this. Larger ones bend more sharply. Automatic keeps the range that best predicts rows left out.</source>
   <translation>隐含层的权值和偏置在正负此值之间随机抽取。值越大，弯曲越急。“自动”保留对留出样本预测最好的范围。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Ridge</source>
   <translation>岭参数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>A penalty on the squared output weights, which smooths the fit. 0 gives the plain pseudoinverse. Automatic keeps the one that best predicts rows left out.</source>
   <translation>对输出权值平方的惩罚，使拟合更平滑。取 0 即普通的伪逆。“自动”保留对留出样本预测最好的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>On a table of this size, an extreme learning machine takes at most {most} hidden units.</source>
   <translation>对这种规模的表格，极限学习机最多可有 {most} 个隐含层单元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Use back-propagation</source>
   <translation>使用 BP 网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>With no ridge, {count} hidden units can memorise {rows} rows.</source>
   <translation>岭参数为 0 时，{count} 个隐含层单元可能死记这 {rows} 个样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Choose the ridge for me</source>
   <translation>自动选择岭参数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>weight range {range}, ridge {ridge}, {error}</source>
   <translation>权值范围 {range}，岭参数 {ridge}，{error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Network</source>
   <translation>网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Weight ranges tried</source>
   <translation>试过的权值范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Design stage</source>
   <translation>设计步骤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Draw the hidden weights</source>
   <translation>抽取隐含层权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>They are random, and never learn.</source>
   <translation>它们是随机的，从不学习。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>weight range</source>
   <translation>权值范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Try range {number} of {count}</source>
   <translation>尝试第 {number} 个范围，共 {count} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>cross-validation error</source>
   <translation>交叉验证误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Keep the best network</source>
   <translation>保留最好的网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>It had the lowest cross-validation error of the {count} tried.</source>
   <translation>在尝试的 {count} 个取值中，它的交叉验证误差最小。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Solve for the weights</source>
   <translation>求解权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Least squares finds the output weights with the lowest E.</source>
   <translation>用最小二乘法求出使 E 最小的输出权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Follow row {row}</source>
   <translation>跟踪样本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Linear layer</source>
   <translation>线性层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>The scaled target is {target}.</source>
   <translation>归一化后的目标为 {target}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Nothing is tried: the weights are solved for in one step.</source>
   <translation>无需尝试：权值一步解出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Train to try each weight range.</source>
   <translation>开始训练，逐个尝试权值范围。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>training</source>
   <translation>训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>cross-validation</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Each holds one number in memory, and has gates of its own. More can remember more.</source>
   <translation>每个神经元记住一个数，并有各自的门。神经元越多，能记住的越多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Initial memory</source>
   <translation>初始记忆长度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>The gates start out keeping a value for this many steps in the first unit, down to one step in the last. Training finds a long gap only if some unit nearly spans it.</source>
   <translation>开始时，第一个神经元的门把数值保持这么多步，依次递减，到最后一个只保持一步。只有某个神经元的记忆接近间隔的长度，训练才能跨过长间隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>{gate}: weights from the inputs</source>
   <translation>{gate}：来自输入的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>{gate}: biases</source>
   <translation>{gate}：偏置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>{gate}: weights from the context</source>
   <translation>{gate}：来自连接层的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Weights into the outputs</source>
   <translation>输出层权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Output biases</source>
   <translation>输出层偏置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>The first unit and one row stand for all: an epoch runs through every row in order.</source>
   <translation>以第一个神经元和一个样本为例：每轮会按顺序经过所有样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>Gates, row {row}</source>
   <translation>门，样本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>State and output</source>
   <translation>状态与输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>d is the target</source>
   <translation>d 是目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>Back through time</source>
   <translation>随时间反向传播</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Gated recurrent unit (GRU)</source>
   <translation>门控循环单元（GRU）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>A lighter kin of the LSTM: one gate chooses between keeping the state and replacing it.</source>
   <translation>LSTM 的简化形式：由一个门决定保留状态还是替换状态。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Update gate</source>
   <translation>更新门</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Reset gate</source>
   <translation>重置门</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Candidate</source>
   <translation>候选状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>δ(h) goes to the row before multiplied only by z, so it lasts while that gate is near 1.</source>
   <translation>δ(h) 传到前一个样本时只乘以 z，所以只要这个门接近 1，它就不会消失。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Long short-term memory (LSTM)</source>
   <translation>长短期记忆网络（LSTM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Cells whose gates learn what to store, keep and show, and so remember across long gaps.</source>
   <translation>记忆单元的门学会写入、保留和输出什么，因而能跨过很长的间隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Forget gate</source>
   <translation>遗忘门</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Input gate</source>
   <translation>输入门</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Output gate</source>
   <translation>输出门</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>δ(c) goes to the row before multiplied only by f, so it lasts while that gate is near 1.</source>
   <translation>δ(c) 传到前一个样本时只乘以 f，所以只要这个门接近 1，它就不会消失。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>inputs</source>
   <translation>输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>context</source>
   <translation>连接层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>Weights into</source>
   <translation>权值通往</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>gate</source>
   <translation>门</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>state</source>
   <translation>状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>Gates in time</source>
   <translation>门随时间的变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>Hidden unit</source>
   <translation>隐含层神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/__init__.py" />
   <source>The experiment takes 2 to {most} units, at least one trial, and noise from 0 to 1.</source>
   <translation>此实验需要 2 到 {most} 个神经元、至少一次试验，且噪声在 0 到 1 之间。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/__init__.py" />
   <source>A load is the number of patterns for each unit: above 0, and at most 1.</source>
   <translation>负载是模式数与神经元数之比：应大于 0，且不超过 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Two-way memory</source>
   <translation>双向联想记忆（BAM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Stores pairs of patterns, and recalls either one of a pair from the other.</source>
   <translation>存储模式对，并能由其中任何一个回忆出另一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Cells of x</source>
   <translation>x 侧格数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>So many inputs are side x, and the rest side y. Automatic follows their names, or takes half.</source>
   <translation>前这么多个输入属于 x 侧，其余属于 y 侧。“自动”根据名称判断，或取一半。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Width of y</source>
   <translation>y 侧宽度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>How many cells of side y are drawn side by side.</source>
   <translation>y 侧横向并排画多少格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Direction</source>
   <translation>方向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Which side is given. The other is recalled, through the same weights.</source>
   <translation>给出哪一侧。另一侧通过同一组权值回忆出来。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>From x to y</source>
   <translation>由 x 到 y</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>From y to x</source>
   <translation>由 y 到 x</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Divide them automatically</source>
   <translation>自动划分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>A pair needs cells on both sides, but x takes {cut} of the {count} {count:input|inputs}.</source>
   <translation>模式对的两侧都要有格子，但 x 占了 {count} 个输入中的 {cut} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>{x} ⇄ {y} units, {count} {count:pair|pairs}</source>
   <translation>{x} ⇄ {y} 个神经元，{count} 对模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Pass</source>
   <translation>单向传递</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Forward pass</source>
   <translation>正向传递</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Backward pass</source>
   <translation>反向传递</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>New state</source>
   <translation>新状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Units that change: {count}.</source>
   <translation>发生变化的神经元：{count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>On if H &gt; 0, off if H &lt; 0, unchanged at 0</source>
   <translation>H &gt; 0 时激活，H &lt; 0 时抑制，等于 0 时不变</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Start</source>
   <translation>初始状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>the cue</source>
   <translation>输入模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Start from a noisy pattern</source>
   <translation>从带噪声的模式开始</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Start from</source>
   <translation>起始模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The number of the pattern that recall starts from.</source>
   <translation>回忆从第几个模式开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The share of the starting pattern's cells that are flipped.</source>
   <translation>起始模式中被翻转的格子所占比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>A part of the starting pattern that is switched off, for the network to fill in.</source>
   <translation>擦去起始模式的一部分，让网络来补全。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Bottom half</source>
   <translation>下半部</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Top half</source>
   <translation>上半部</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Left half</source>
   <translation>左半部</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Right half</source>
   <translation>右半部</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Initial state</source>
   <translation>初始状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>A state to start from, cell by cell, in place of a damaged stored pattern.</source>
   <translation>逐格给出的初始状态，用来代替受损的存储模式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Max sweeps</source>
   <translation>最大迭代轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall stops after this many. A sweep is one update for each unit, or one time constant.</source>
   <translation>达到此轮数后回忆停止。一轮迭代即每个神经元更新一次，或经过一个时间常数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>A pattern has {count} cells, and the limit is {most}. Use a coarser grid.</source>
   <translation>每个模式有 {count} 格，而上限为 {most}。请使用更粗的网格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>There is no pattern {cue} to recall: the table holds {count}.</source>
   <translation>没有第 {cue} 个模式可供回忆：表格中只有 {count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall the first</source>
   <translation>回忆第一个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The setting probe needs {count} {count:value|values}, each from −1 to 1.</source>
   <translation>设置 probe 需要 {count} 个值，每个都在 −1 到 1 之间。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The setting probe needs {count} {count:value|values}, each 0, 1 or −1.</source>
   <translation>设置 probe 需要 {count} 个值，每个都是 0、1 或 −1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall starts from the state you gave.</source>
   <translation>回忆从您给出的状态开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>{lost} of the {count} patterns {lost:is|are} not stable: they are too many, or too much alike.</source>
   <translation>{count} 个模式中有 {lost} 个不稳定：模式太多，或彼此太相似。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at the mixture {formula}</source>
   <translation>位于混合态 {formula}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at pattern {name}</source>
   <translation>位于模式 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at the inverse of pattern {name}</source>
   <translation>位于模式 {name} 的反模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at no stored pattern</source>
   <translation>不在任何存储的模式上</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at a spurious state</source>
   <translation>位于伪状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>converged, undecided</source>
   <translation>已稳定，状态未定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>energy {energy} · {where}</source>
   <translation>能量 {energy} · {where}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall converged with units that are neither on nor off.</source>
   <translation>状态已稳定，但有些神经元既未激活也未抑制。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall ended in the inverse of {name}, which nobody stored.</source>
   <translation>回忆终止于 {name} 的反模式，而它从未被存储过。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall ended in a spurious mixture: each cell follows the majority of {formula}.</source>
   <translation>回忆终止于伪混合态：每一格都取 {formula} 中的多数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall ended in a spurious state, an energy minimum that nobody stored. Cells that differ from the nearest pattern, {name}: {count}.</source>
   <translation>回忆终止于伪状态，即一个从未存储过的吸引子。与最接近的模式 {name} 相差 {count} 格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>mean overlap</source>
   <translation>平均重叠度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>share recalled</source>
   <translation>回忆成功率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>theory: 0.138</source>
   <translation>理论值：0.138</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>load: random patterns for each unit</source>
   <translation>负载：随机模式数 / 神经元数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>{share:.0%} noise</source>
   <translation>{share:.0%} 噪声</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>Capacity</source>
   <translation>存储容量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>Size</source>
   <translation>规模</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Graded</source>
   <translation>连续型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Input currents</source>
   <translation>输入电流</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Gain</source>
   <translation>增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>How steep tanh is. A high gain drives the units to ±1; under a low one, every memory fades.</source>
   <translation>tanh 的陡峭程度。增益高时神经元趋向 ±1；增益低时所有记忆都会消退。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Decay time τ</source>
   <translation>衰减时间 τ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>The time constant: how long a unit takes to forget, once its input is gone.</source>
   <translation>时间常数：输入消失后，神经元要多久才会遗忘。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Time step</source>
   <translation>时间步长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>The time that one step covers. Automatic is short enough that the energy cannot rise.</source>
   <translation>每一步经过的时间。“自动”取的步长足够短，能保证能量不上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Choose the step automatically</source>
   <translation>自动选择步长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>With a time step above {longest:.3g}, the energy may rise. Use a shorter one.</source>
   <translation>时间步长超过 {longest:.3g} 时，能量可能上升。请缩短步长。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>One time constant would take over {most} steps. Lengthen the time step, or lower the gain, the decay time or the weights.</source>
   <translation>一个时间常数将需要 {most} 步以上。请加大时间步长，或减小增益、衰减时间或权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Output</source>
   <translation>输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>On or off</source>
   <translation>离散型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>What a unit holds when it is off. With −1, an off unit votes too, and recall is surer.</source>
   <translation>神经元抑制时的取值。取 −1 时，抑制的神经元也参与表决，回忆更可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>One unit at a time never raises the energy. All at once can swing between two states.</source>
   <translation>每次更新一个神经元，能量绝不会上升。同时更新全部，则可能在两个状态间振荡。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>One unit at a time</source>
   <translation>异步（逐个）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>All units at once</source>
   <translation>同步（全部）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>Sweep</source>
   <translation>一轮迭代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>Units that flip: {count}.</source>
   <translation>翻转的神经元：{count} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Store the table's patterns</source>
   <translation>存储表格中的模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>This network has no weight {name}. Its arrays are {names}.</source>
   <translation>此网络没有权值 {name}。它的数组有 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>The typed matrix is not symmetric: W[{i},{j}] is {one}, but W[{j},{i}] is {other}. The energy falls only if they are equal.</source>
   <translation>输入的矩阵不对称：W[{i},{j}] 为 {one}，而 W[{j},{i}] 为 {other}。只有两者相等，能量才一定下降。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Average each pair</source>
   <translation>每对取平均</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>W[{i},{i}] is {value}, but a unit of this network has no link to itself.</source>
   <translation>W[{i},{i}] 为 {value}，但此网络的神经元没有自连接。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Set the diagonal to 0</source>
   <translation>把对角线设为 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Storage</source>
   <translation>存储方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Outer products are Hebb's rule. The pseudo-inverse also holds patterns that are much alike.</source>
   <translation>外积法就是 Hebb 规则。伪逆法还能存储彼此很相似的模式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Outer products</source>
   <translation>外积法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Pseudo-inverse</source>
   <translation>伪逆法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>The typed {name} must be {shape} numbers, since a pattern has {units} cells.</source>
   <translation>每个模式有 {units} 格，因此输入的 {name} 应为 {shape} 个数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>The typed {name}[{place}] must be a number between −10¹² and 10¹².</source>
   <translation>输入的 {name}[{place}] 应为 −10¹² 到 10¹² 之间的数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Hopfield memory</source>
   <translation>Hopfield 网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Stores patterns as energy minima, and recalls a whole one from a damaged copy.</source>
   <translation>把模式存储为吸引子（能量极小点），并能由受损的副本回忆出完整的模式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>On or off; graded, gliding in continuous time; or the toolbox's, which saturate at ±1.</source>
   <translation>离散型取二值；连续型随时间平滑变化；饱和型即工具箱中的形式，在 ±1 处饱和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Typed weights</source>
   <translation>手动输入的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>In place of stored ones: {"W": [[0, 1], [1, 0]], "theta": [0, 0]}. The other forms have I or b.</source>
   <translation>用来代替存储得到的权值：{"W": [[0, 1], [1, 0]], "theta": [0, 0]}。其他形式使用 I 或 b。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Store by the pseudo-inverse</source>
   <translation>用伪逆法存储</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Typed, not stored: {names}. Rows of the table that are stable: {stable} of {rows}.</source>
   <translation>手动输入而非存储得到：{names}。表格的 {rows} 行中有 {stable} 行是稳定的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>The typed matrix is not symmetric, so the energy may rise.</source>
   <translation>输入的矩阵不对称，因此能量可能上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>{units} {units:unit|units}, {count} {count:pattern|patterns}</source>
   <translation>{units} 个神经元，{count} 个模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>“{column}” holds {value}, but this network takes only values from {off} to 1.</source>
   <translation>“{column}”中有 {value}，但此网络只接受 {off} 到 1 的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Now</source>
   <translation>当前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>stored</source>
   <translation>存储模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>inverse</source>
   <translation>反模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>spurious</source>
   <translation>伪状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>now</source>
   <translation>当前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>this recall</source>
   <translation>本次回忆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>next</source>
   <translation>下一时刻</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>A memory's weights do not change during recall, so there is nothing to freeze.</source>
   <translation>回忆过程中权值不变，因此无须冻结。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>A unit of this network has no link to itself.</source>
   <translation>此网络的神经元没有自连接。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Every state</source>
   <translation>全部状态</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Click a state to start there.</source>
   <translation>单击一个状态，即从那里开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Energy contours</source>
   <translation>能量等高线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Click anywhere to start from there.</source>
   <translation>单击任意位置，即从那里开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Click a weight to type it.</source>
   <translation>单击权值即可输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/newhop.py" />
   <source>Saturating</source>
   <translation>饱和型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/newhop.py" />
   <source>Biases</source>
   <translation>偏置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/newhop.py" />
   <source>Net input</source>
   <translation>净输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Add noise</source>
   <translation>加噪声</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Erase half</source>
   <translation>擦除一半</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Next</source>
   <translation>下一个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Recall</source>
   <translation>回忆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>{share:.0%} alike</source>
   <translation>相似度 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>1 the same, −1 the inverse</source>
   <translation>1 为相同，−1 为反模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>the {shown} most like the start</source>
   <translation>与起始状态最相似的 {shown} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Overlap with each memory</source>
   <translation>与各记忆的重叠度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Stored patterns</source>
   <translation>存储的模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/states.py" />
   <source>inverse of {number}</source>
   <translation>{number} 的反模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/states.py" />
   <source>mixture {formula}</source>
   <translation>混合态 {formula}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/states.py" />
   <source>no match</source>
   <translation>未匹配</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The share of the way to the input that the winner moves, at the start of training.</source>
   <translation>训练开始时，获胜神经元向输入移动的距离比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Self-organising networks</source>
   <translation>自组织网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>An epoch presents every row once. The rate decays over this many, and then training stops.</source>
   <translation>每轮把每个样本输入一次。学习率在这么多轮内逐渐下降，然后训练停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Rate decay</source>
   <translation>学习率衰减</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>A decaying rate lets the units travel at first and settle later. A constant one keeps them moving.</source>
   <translation>学习率逐渐下降，神经元就能先大步移动、后趋于稳定。学习率恒定，它们会一直晃动。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Geometrically</source>
   <translation>按几何级数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Linearly</source>
   <translation>线性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>As 1/t</source>
   <translation>按 1/t</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Not at all</source>
   <translation>不衰减</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Decays to</source>
   <translation>衰减至</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The last rate, as a share of the first: 0.02 takes a rate of 0.5 down to 0.01.</source>
   <translation>最终学习率与初始学习率之比：0.02 会把 0.5 的学习率降到 0.01。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Row order</source>
   <translation>样本顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>In a sorted table, the given order drags the units toward whichever rows come last.</source>
   <translation>如果表格已排序，按原顺序训练会把神经元拉向排在最后的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Shuffled</source>
   <translation>随机打乱</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>As given</source>
   <translation>原顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Where the units begin. One that begins far from every row may never win: it is a dead unit.</source>
   <translation>神经元从哪里开始。离所有样本都很远的神经元可能永远不会获胜，成为死神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Rows far apart</source>
   <translation>分散的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Random rows</source>
   <translation>随机样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Random places</source>
   <translation>随机位置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The midpoint</source>
   <translation>中点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Initial weights</source>
   <translation>初始权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Typed initial weights in scaled units, a row for each unit, such as {"W": [[0, 1], [1, 0]]}.</source>
   <translation>手动输入的初始权值（归一化后的单位），每个神经元一行，例如 {"W": [[0, 1], [1, 0]]}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Grid width</source>
   <translation>网格宽度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Where the inputs are pixels, how many lie side by side. Otherwise a unit is drawn as bars.</source>
   <translation>输入是像素时，横向并排多少个。否则神经元画成条形图。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Not pixels</source>
   <translation>不是像素</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>{units} units of {inputs} inputs are too many weights: the limit is {most}. Use fewer units or fewer inputs.</source>
   <translation>{units} 个神经元各有 {inputs} 个输入，权值太多：上限为 {most}。请减少神经元或输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The inputs are too large to measure distances between. Scale them.</source>
   <translation>输入太大，无法计算距离。请先归一化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Scale the inputs</source>
   <translation>归一化输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The typed weights W need {units} {units:row|rows} of {inputs} {inputs:number|numbers} of a moderate size, a row a unit.</source>
   <translation>手动输入的权值 W 应为 {units} 行，每行 {inputs} 个大小适中的数，每个神经元一行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Forget the typed weights</source>
   <translation>清除手动输入的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>{inputs} {inputs:input|inputs}, {units} {units:unit|units}</source>
   <translation>{inputs} 个输入，{units} 个神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Prototypes</source>
   <translation>原型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>quantisation error {error}</source>
   <translation>量化误差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Scaling</source>
   <translation>归一化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Brings the columns to like sizes. Without it, the column with the largest numbers decides.</source>
   <translation>把各列变换到相近的大小。否则，数值最大的列将起决定作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>How many units compete. Each one that wins some rows becomes a cluster.</source>
   <translation>参与竞争的神经元个数。每个含有样本的神经元成为一个簇。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Tolerance</source>
   <translation>最小变化量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Training stops early after an epoch in which no step changed any weight by as much as this.</source>
   <translation>如果某一轮中每一步的权值变化都小于此值，训练就提前停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Use fewer units</source>
   <translation>减少神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Start at rows far apart</source>
   <translation>用分散的样本初始化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Dead units, which win no row: {units}.</source>
   <translation>不含任何样本的死神经元：{units}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Competitive layer</source>
   <translation>竞争层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Units compete for each row and the winner moves toward it, until each stands for a cluster.</source>
   <translation>各神经元对每个样本展开竞争，获胜者向它靠近，直到每个神经元各代表一个簇。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Winner</source>
   <translation>获胜者</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>The nearest unit suits measurements. In the course's rule the inputs are on or off, each unit's weights sum to 1, and the largest w·x wins.</source>
   <translation>测量值适合用最近的神经元。教材的规则中，输入取二值，每个神经元的权值之和为 1，w·x 最大者获胜。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Nearest (newc)</source>
   <translation>距离最近（newc）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Largest w·x (course)</source>
   <translation>w·x 最大（教材）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Conscience</source>
   <translation>良心系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>How fast a unit that seldom wins gains an advantage, which revives dead units and evens out the clusters. 0 is off; newc uses 0.001. Predictions are made without it.</source>
   <translation>很少获胜的神经元以多快的速度获得优势，这能救活死神经元并使各簇均衡。0 表示关闭；newc 取 0.001。预测时不使用它。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Reset the scaling</source>
   <translation>重置归一化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>The course's rule takes on-off inputs, which are not scaled.</source>
   <translation>教材的规则使用二值输入，不做归一化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Competition for {name}</source>
   <translation>对样本 {name} 的竞争</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Unit {unit} wins.</source>
   <translation>神经元 {unit} 获胜。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>No input is on, so nothing is learned.</source>
   <translation>没有为 1 的输入，因此不学习。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>The winner learns</source>
   <translation>获胜者学习</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>c is how often the unit has won</source>
   <translation>c 是该神经元获胜的频率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Counter-propagation</source>
   <translation>对向传播（CP网络）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>A competitive layer divides the inputs into regions, and a second learns each one's output.</source>
   <translation>竞争层把输入空间划分成若干区域，第二层学习每个区域的输出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Keep length</source>
   <translation>保留长度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Adds one input, so that a row's size survives being brought to unit length. Off is the course's plain form, which sees only the row's direction.</source>
   <translation>增加一个输入，使每个样本化为单位长度后仍保留其大小信息。关闭时即教材的基本形式，只看各样本的方向。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Output rate</source>
   <translation>输出层学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>β: the share of the way to the target that the winner's output moves. It decays too.</source>
   <translation>β：获胜者的输出向目标移动的距离比例。它也会逐渐下降。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>At unit length a single input keeps only its sign, so the curve has just two steps.</source>
   <translation>化为单位长度后，单个输入只剩下符号，因此曲线只有两级。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Keep the length</source>
   <translation>保留长度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>extra</source>
   <translation>附加</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Extra input</source>
   <translation>附加输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Both layers</source>
   <translation>两层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>unit length</source>
   <translation>单位长度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Kohonen</source>
   <translation>Kohonen</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Grossberg</source>
   <translation>Grossberg</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Kohonen layer</source>
   <translation>Kohonen 层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Grossberg layer</source>
   <translation>Grossberg 层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>Every pattern is blank. This rule needs at least one input that is on.</source>
   <translation>所有模式都是空白。此规则至少需要一个为 1 的输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>Under the course's rule, each unit's typed weights must lie from 0 to 1 and sum to 1.</source>
   <translation>按教材的规则，每个神经元手动输入的权值都应在 0 到 1 之间，且总和为 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>A row with no input on excites no unit, so it teaches nothing and falls to unit 1: row {rows}. Fill it in or remove it.</source>
   <translation>输入全不为 1 的样本不能激发任何神经元，因此不起学习作用，并归入神经元 1：第 {rows} 行。请填写或删除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>m = {count} {count:input is|inputs are} on. The weights still sum to 1.</source>
   <translation>有 m = {count} 个输入为 1。权值之和仍为 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/explain.py" />
   <source>The nearest unit wins</source>
   <translation>最近的神经元获胜</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/explain.py" />
   <source>The largest a wins</source>
   <translation>a 最大者获胜</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Lateral inhibition</source>
   <translation>侧抑制竞争网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Units inhibit one another until one is left: MAXNET, and the Hamming network.</source>
   <translation>神经元相互抑制，直到只剩一个：MAXNET 和汉明网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>The rounds ended with several units on, and the strongest was taken ({count} {count:time|times}). Allow more rounds, or raise ε.</source>
   <translation>迭代结束时仍有多个神经元激活，已取最强的一个（{count} 次）。请增加迭代次数，或加大 ε。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>round {round}: {count} {count:unit|units} on</source>
   <translation>第 {round} 次迭代：{count} 个神经元激活</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>round {round}: unit {unit} wins</source>
   <translation>第 {round} 次迭代：神经元 {unit} 获胜</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Epoch</source>
   <translation>轮</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Only unit {unit} is left. It wins.</source>
   <translation>只剩下神经元 {unit}，它获胜。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>The units that are left are equal, so the first of them wins: {unit}.</source>
   <translation>剩下的神经元相等，因此其中第一个获胜：{unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>The rounds are over, so the strongest wins: unit {unit}.</source>
   <translation>迭代次数已用完，因此最强者获胜：神经元 {unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>{count} {count:unit is|units are} still on.</source>
   <translation>仍有 {count} 个神经元激活。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>First outputs for {name}</source>
   <translation>对模式 {name} 的初始输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>First outputs</source>
   <translation>初始输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Round {round}</source>
   <translation>第 {round} 次迭代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>a′ runs over the other units</source>
   <translation>a′ 取遍其他神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Learned by the course's competitive rule, or stored: the Hamming network keeps each row as a unit, and finds the one that differs from the input in the fewest cells.</source>
   <translation>按教材的竞争规则学习，或直接存储：汉明网络把每个样本存为一个神经元，并找出与输入相差格数最少的那个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Learned</source>
   <translation>学习得到</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Stored (Hamming)</source>
   <translation>直接存储（汉明）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Inhibition ε</source>
   <translation>抑制系数 ε</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>How hard each unit inhibits the others. Stronger decides sooner; too strong silences them all.</source>
   <translation>每个神经元抑制其他神经元的强度。越强越快决出胜负；过强则全部归零。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Self-weight s</source>
   <translation>自连接权值 s</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The share of its own output that a unit keeps in each round. 1 is MAXNET.</source>
   <translation>每次迭代中，神经元保留自身输出的比例。1 即 MAXNET。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Max rounds</source>
   <translation>最大迭代次数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>If several units are still on after this many rounds, the strongest is taken.</source>
   <translation>迭代这么多次后若仍有多个神经元激活，就取最强的一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Input</source>
   <translation>输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>A pattern for the Hamming network to recognise. Without one, it is shown each row in turn.</source>
   <translation>供汉明网络识别的模式。不给出时，依次输入每个样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>With {units} units, ε = {epsilon} can silence them all at once. Keep it below {limit}.</source>
   <translation>有 {units} 个神经元时，ε = {epsilon} 可能使它们同时归零。请使它小于 {limit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Choose ε for me</source>
   <translation>自动选择 ε</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The Hamming network needs a unit for each of the {rows} rows, and the limit is {most}.</source>
   <translation>汉明网络需要为 {rows} 个样本各设一个神经元，而上限为 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Learn the weights</source>
   <translation>学习权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The Hamming network stores one unit for each row, so its units and weights cannot be set.</source>
   <translation>汉明网络为每个样本存储一个神经元，因此不能设置其神经元和权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Store the rows</source>
   <translation>存储各样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The input to recognise has {cells} {cells:cell|cells}, but the patterns have {inputs}.</source>
   <translation>待识别的输入有 {cells} 格，而模式有 {inputs} 格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Forget that input</source>
   <translation>清除该输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Reset them</source>
   <translation>恢复默认值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Of no effect with these weights: {names}.</source>
   <translation>使用这种权值时不起作用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Press Step to present the first pattern.</source>
   <translation>按“单步”输入第一个模式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>at first</source>
   <translation>初始</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>unit</source>
   <translation>神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Outputs</source>
   <translation>输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Round by round</source>
   <translation>逐次迭代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>not yet known</source>
   <translation>尚未确定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Winner: {unit}</source>
   <translation>获胜者：{unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>differs in {count}</source>
   <translation>相差 {count} 格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>paint the input, then press Step</source>
   <translation>涂画输入，然后按“单步”</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Recognition</source>
   <translation>识别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Show each row in turn</source>
   <translation>依次输入每个样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>LVQ</source>
   <translation>学习向量量化（LVQ）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>A few prototypes for each class, drawn toward their own rows and pushed from the others.</source>
   <translation>每个类别有几个原型，它们被本类的样本吸引，被其他类的样本推开。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>LVQ sorts rows into classes, but the target is numeric.</source>
   <translation>LVQ 用于分类，但目标是数值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Use counter-propagation</source>
   <translation>使用对向传播网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Each of the {classes} classes needs a unit, but there are only {units}.</source>
   <translation>{classes} 个类别各需一个神经元，但只有 {units} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Choose the units for me</source>
   <translation>自动选择神经元个数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Forget the costs</source>
   <translation>清除代价</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>LVQ gives no probabilities, so costs have no effect.</source>
   <translation>LVQ 不给出概率，因此代价不起作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>share of rows wrong</source>
   <translation>错误率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>{wrong} of {rows} wrong</source>
   <translation>{rows} 个样本中 {wrong} 个错误</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Mistakes</source>
   <translation>错误数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Competition for a row of class {label}</source>
   <translation>对一个 {label} 类样本的竞争</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Unit {unit} wins. Its class is {label}.</source>
   <translation>神经元 {unit} 获胜。它的类别是 {label}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Right, so it moves closer</source>
   <translation>正确，因此靠近</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Wrong, so it moves away</source>
   <translation>错误，因此远离</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>trails</source>
   <translation>轨迹</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>units</source>
   <translation>神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>dead</source>
   <translation>死神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>Units and their regions</source>
   <translation>神经元及其区域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>Units among the rows</source>
   <translation>输入空间中的神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/supervised.py" />
   <source>How many units compete. Each gives one output for its whole region, so more draw finer detail.</source>
   <translation>参与竞争的神经元个数。每个神经元在其整个区域内只有一个输出，因此越多越精细。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/supervised.py" />
   <source>Output weights</source>
   <translation>输出层权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>wins {count}</source>
   <translation>含 {count} 个样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>bars: {names}</source>
   <translation>各条依次为：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>the first {shown} of {count}</source>
   <translation>共 {count} 个，显示前 {shown} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>Weight maps</source>
   <translation>权值图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>unit {unit}</source>
   <translation>神经元 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>click or drag to paint</source>
   <translation>单击或拖动即可涂画</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>Patterns</source>
   <translation>模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>mean distance to the winner</source>
   <translation>到获胜者的平均距离</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>so far</source>
   <translation>至今</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>to come</source>
   <translation>此后</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>Quantisation error</source>
   <translation>量化误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>{count} {count:unit|units}, one for each row</source>
   <translation>{count} 个神经元，每个样本一个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Regression (GRNN)</source>
   <translation>广义回归网络（GRNN）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>General regression: the average of the stored rows, weighted by how near each one is.</source>
   <translation>广义回归：对存储的各样本按远近加权求平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Probabilistic (PNN)</source>
   <translation>概率神经网络（PNN）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Every stored row votes for its class by its nearness, which gives each class a probability.</source>
   <translation>存储的每个样本按远近为自己的类别投票，由此得出各类别的概率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>A probabilistic network chooses among classes, and “{column}” is read as numeric. Have it read as classes, or use GRNN, the same network for regression.</source>
   <translation>概率神经网络用于分类，而“{column}”被当作数值。请把它当作类别，或改用 GRNN，即用于数值的同类网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Read it as classes</source>
   <translation>当作类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Use GRNN</source>
   <translation>使用 GRNN</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Leave out row {row} (unit {unit})</source>
   <translation>留出样本 {row}（神经元 {unit}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>All are tiny, so the least d² is taken from each. That changes no ratio.</source>
   <translation>各项都极小，因此每项都减去最小的 d²。这不改变任何比值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>The mean of (t − y)², with {count} {count:row|rows} left out in turn</source>
   <translation>依次留出 {count} 个样本，求 (t − y)² 的平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>t is 1 for the units of that class</source>
   <translation>该类别神经元的 t 为 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>The row's own class is {label}.</source>
   <translation>该样本的真实类别是 {label}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Each class's share</source>
   <translation>各类别所占比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Weighted average</source>
   <translation>加权平均</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Choose the spread for me</source>
   <translation>自动选择扩展常数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Spread</source>
   <translation>扩展常数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>How far from its centre a unit falls to one half, in scaled inputs. Narrow units memorise and wide ones blur. Automatic tries several, and keeps the one that best predicts rows left out.</source>
   <translation>离中心多远时神经元的输出降到一半（按归一化后的输入计）。太窄会过拟合，太宽则欠拟合。“自动”会试几个值，保留对留出样本预测最好的一个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>This network takes at most {most} training rows of this width, and there are {rows}. Back-propagation has no such limit.</source>
   <translation>输入维数这么高时，此网络最多接受 {most} 个训练样本，而现有 {rows} 个。BP 网络没有这种限制。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>The spread {spread} is out of proportion to the scaled rows, which lie about {near} from their nearest neighbour and {far} from the rest.</source>
   <translation>扩展常数 {spread} 与归一化后的数据不相称：各样本与最近邻相距约 {near}，与其余各样本相距约 {far}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>spread {spread}, units: {units}, cross-validation error {error}</source>
   <translation>扩展常数 {spread}，神经元数 {units}，交叉验证误差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Centres of the units, {toolbox}</source>
   <translation>神经元的中心，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Spread of every unit</source>
   <translation>各神经元的扩展常数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Weights into the outputs, {toolbox}</source>
   <translation>输出层权值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Biases of the outputs, {toolbox}</source>
   <translation>输出层偏置，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Try spread {number} of {count}</source>
   <translation>尝试第 {number}/{count} 个扩展常数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Too few rows to leave one out, so it follows the distance between neighbours.</source>
   <translation>样本数太少，无法使用留一法，因此根据相邻样本的距离确定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>It had the lowest cross-validation error of those that fit as closely as you asked.</source>
   <translation>在达到所要求拟合精度的取值中，它的交叉验证误差最小。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Choose the spread</source>
   <translation>选择扩展常数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>{count} {count:equation|equations}, one for each row</source>
   <translation>{count} 个方程，每个样本一个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>The mean of (t − y)², had each row and its unit been left out in turn</source>
   <translation>依次留出每个样本及其神经元时，(t − y)² 的平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Grow a trial network</source>
   <translation>试建一个网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Of all the sizes grown, this one best predicts rows left out.</source>
   <translation>在试过的所有规模中，这个对留出样本预测最好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>row {row}</source>
   <translation>样本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Find the best centre</source>
   <translation>找出最佳中心</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Row {row} lowers it most, and becomes unit {unit}.</source>
   <translation>样本 {row} 使它降低最多，成为神经元 {unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>A unit would lower Σe² by G, where q is the part of its output that is new.</source>
   <translation>增加一个神经元可使 Σe² 降低 G，其中 q 是其输出中新增的成分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Fit the weights again</source>
   <translation>重新拟合权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>That is the new weight. Least squares adjusts the others.</source>
   <translation>这就是新的权值。其余权值由最小二乘法调整。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/explain.py" />
   <source>c is a unit's centre. The nearest units are shown.</source>
   <translation>c 是神经元的中心。只列出最近的几个神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/explain.py" />
   <source>Radial units</source>
   <translation>径向基神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/explain.py" />
   <source>Leave-one-out error</source>
   <translation>留一法误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Grow the network</source>
   <translation>逐步增长网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Grown unit by unit</source>
   <translation>逐个增加神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Error goal</source>
   <translation>目标误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Units are added until the error on the scaled training rows is this low. Automatic keeps the number of units that best predicts rows left out.</source>
   <translation>不断增加神经元，直到训练集上的误差（归一化后）降到此值。“自动”保留对留出样本预测最好的神经元个数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Max units</source>
   <translation>最大神经元数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Growth stops at this many units, whatever the error.</source>
   <translation>神经元达到此数时停止增长，不论误差多大。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Exact: a unit a row</source>
   <translation>精确：每个样本一个神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Radial basis (RBF)</source>
   <translation>径向基网络（RBF）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Builds a curve or a decision boundary from bumps, each centred on a training row.</source>
   <translation>用一个个以训练样本为中心的钟形函数拼出曲线或分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Design</source>
   <translation>设计方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Grown (newrb) adds the most useful unit at each step. Exact (newrbe) puts a unit on every row and passes through every target, noise and all.</source>
   <translation>增长法（newrb）每步增加最有用的神经元。精确法（newrbe）在每个样本上放一个神经元，穿过每个目标值，连噪声也不例外。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>An exact design needs a unit for each of {count} different rows, and the limit is {most}.</source>
   <translation>精确设计需要为 {count} 个不同的样本各设一个神经元，而上限为 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>The centres are chosen among {count} rows. All rows set the weights.</source>
   <translation>中心从 {count} 个样本中选出。权值由全部样本确定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Rows that repeat another's inputs with a different target: {count}. No curve can pass through both, so they share a unit and are fitted at their mean.</source>
   <translation>有 {count} 个样本与其他样本输入相同而目标不同。曲线不可能同时穿过两者，因此它们共用一个神经元，按平均值拟合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>At this spread the units are too alike to tell close rows apart, so the network passes near the targets and not through them. A narrower spread would be exact.</source>
   <translation>在此扩展常数下，各神经元太相似，分不清相近的样本，因此网络只是接近目标值而没有穿过。减小扩展常数即可精确拟合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Between the training rows this network does worse than their mean would.</source>
   <translation>在训练样本之间，此网络还不如直接取平均值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>The goal was not reached: every unit left is too like those already chosen. Narrow the spread, or raise the goal.</source>
   <translation>未达到目标：剩下的神经元都与已选的太相似。请减小扩展常数，或放宽目标误差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Growth stopped at the limit of {count} {count:unit|units}.</source>
   <translation>已达到 {count} 个神经元的上限，停止增长。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>{count} {count:unit|units}, one for each different row</source>
   <translation>{count} 个神经元，每个不同的样本一个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>up to {count} {count:unit|units}</source>
   <translation>最多 {count} 个神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>units at half height</source>
   <translation>神经元的半高轮廓</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>{shown} of {count} units</source>
   <translation>{count} 个神经元中的 {shown} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>newest unit</source>
   <translation>最新的神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>spread (now {spread})</source>
   <translation>扩展常数（当前 {spread}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>fit falls short</source>
   <translation>拟合不足</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Press Step to try the first spread.</source>
   <translation>按“单步”尝试第一个扩展常数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Your spread among others</source>
   <translation>所设扩展常数与其他值的比较</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>radial</source>
   <translation>径向基层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Choosing the spread</source>
   <translation>扩展常数的选择</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Error as it grows</source>
   <translation>增长过程中的误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>Output transfer</source>
   <translation>输出层函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>What an output does to its weighted sum. Automatic is softmax for classes, else purelin.</source>
   <translation>输出神经元如何处理其加权和。“自动”对分类用 softmax，否则用 purelin。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>{units} hidden units over {steps} steps would not fit in memory. Use at most {most}.</source>
   <translation>{units} 个隐含神经元展开 {steps} 步，内存容纳不下。最多可用 {most} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>Every sequence is one row long, so there is nothing to remember.</source>
   <translation>每个序列都只有一个样本，没有什么可记忆的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Elman network</source>
   <translation>Elman 网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Hidden units that feed back to themselves, and so remember the earlier rows of a sequence.</source>
   <translation>隐含神经元反馈到自身，因此能记住序列中先前的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Each has a context unit, which holds its output for one step. More can remember more.</source>
   <translation>每个都在连接层（承接层）中有一个对应的神经元，把它的输出保存一步。个数越多，能记住的越多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Hidden transfer</source>
   <translation>隐含层函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>What a hidden unit does to its weighted sum. A bounded one keeps the state from running away.</source>
   <translation>隐含神经元如何处理其加权和。有界函数可防止状态失控。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Small weights give a memory that fades, so the first gradients neither vanish at once nor explode.</source>
   <translation>较小的权值使记忆逐渐消退，因此最初的梯度既不会立即消失，也不会爆炸。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Small and random</source>
   <translation>小随机数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Through time, an error is traced back to every earlier row. Elman's own rule stops after one step, and finds long memories only by luck.</source>
   <translation>随时间反向传播把误差追溯到先前的每个样本。Elman 原来的规则只追溯一步，要学到长期记忆全凭运气。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Through time</source>
   <translation>随时间反向传播</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>One step (Elman)</source>
   <translation>一步（Elman）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Weights from the inputs, {toolbox}</source>
   <translation>来自输入的权值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Weights from the context, {toolbox}</source>
   <translation>来自连接层的权值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Hidden biases, {toolbox}</source>
   <translation>隐含层偏置，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Output biases, {toolbox}</source>
   <translation>输出层偏置，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>Forward, row {row}</source>
   <translation>正向传播，样本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>One row stands for all: an epoch runs through every row in order.</source>
   <translation>以一个样本为例：每轮会按顺序经过所有样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>Back one step</source>
   <translation>反向传播一步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>The context counts as an input, so no error signal reaches earlier rows.</source>
   <translation>连接层被当作输入，因此误差不会传到先前的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>hidden unit</source>
   <translation>隐含神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>rows back</source>
   <translation>回溯步数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>slope of the output</source>
   <translation>输出的斜率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>Hidden states in time</source>
   <translation>隐含层状态随时间的变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>Influence of earlier rows</source>
   <translation>先前样本的影响</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>ART1</source>
   <translation>ART1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Sorts on-off patterns into categories, and opens a new one without forgetting the old.</source>
   <translation>把二值模式归入类别，开辟新类别时不会忘掉旧的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Every pattern is blank. ART1 needs at least one cell that is on.</source>
   <translation>所有模式都是空白。ART1 至少需要一个为 1 的格子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>This network would have {count} weights, and the limit is {most}. Use fewer inputs or units.</source>
   <translation>此网络将有 {count} 个权值，而上限为 {most}。请减少输入或神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>A row with no cell on cannot be matched, and is skipped: row {rows}. Fill it in or remove it.</source>
   <translation>全空白的样本无法匹配，已跳过：第 {rows} 行。请填写或删除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Every unit is used, so {count} {count:row|rows} found no category. Add units or lower the vigilance.</source>
   <translation>神经元已用完，有 {count} 个样本没有找到类别。请增加神经元，或降低警戒参数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Add units</source>
   <translation>增加神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Forward weights</source>
   <translation>前馈权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Feedback weights</source>
   <translation>反馈权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Units in use</source>
   <translation>已用的神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>categories: {count}</source>
   <translation>类别数：{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Phase</source>
   <translation>阶段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Category {unit} wins.</source>
   <translation>类别 {unit} 获胜。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Unit {unit}, still unused, wins.</source>
   <translation>尚未使用的神经元 {unit} 获胜。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Recognition of {name}</source>
   <translation>识别模式 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>The highest score wins</source>
   <translation>得分最高者获胜</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Search for {name}</source>
   <translation>为模式 {name} 继续搜索</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Of the units not reset, the highest score wins</source>
   <translation>在未被复位的神经元中，得分最高者获胜</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>The match: the share of the input x that lies in the category t</source>
   <translation>匹配度：输入 x 落在类别 t 中的比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Comparison</source>
   <translation>比较</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>It reaches the vigilance, {vigilance}.</source>
   <translation>达到了警戒参数 {vigilance}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>It is below the vigilance, {vigilance}.</source>
   <translation>低于警戒参数 {vigilance}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Learning or reset</source>
   <translation>学习或复位</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>The match decides which</source>
   <translation>由匹配度决定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Learning</source>
   <translation>学习</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Category {unit} now keeps only the cells in both.</source>
   <translation>类别 {unit} 现在只保留两者共有的格子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Unit {unit} was unused. It becomes a new category.</source>
   <translation>神经元 {unit} 此前未用，现在成为新的类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Reset</source>
   <translation>复位</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>A category that fails is set aside</source>
   <translation>不匹配的类别暂时排除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>No unit is left, so this pattern gets no category.</source>
   <translation>没有剩余的神经元，因此该模式没有类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Next to try: unit {unit}.</source>
   <translation>下一个尝试：神经元 {unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Category {unit} is set aside for this input</source>
   <translation>对于此输入，类别 {unit} 被排除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Max categories</source>
   <translation>最大类别数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>How many units stand ready to become categories.</source>
   <translation>有多少个神经元可供成为类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>How a template z becomes forward weights. Both favour the smaller of two templates that fit.</source>
   <translation>如何由模板 z 得到前馈权值。两个模板都匹配时，两种规则都偏向较小的那个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>z / (0.5 + |z|)</source>
   <translation>z / (0.5 + |z|)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>L z / (L − 1 + |z|)</source>
   <translation>L z / (L − 1 + |z|)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>L</source>
   <translation>L</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>The constant L of the second rule for forward weights.</source>
   <translation>第二种前馈权值规则中的常数 L。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Vigilance</source>
   <translation>警戒参数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>The share of a pattern that a category must match. Higher makes more and finer categories.</source>
   <translation>类别必须与模式匹配的比例。越高，类别越多、越细。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Max passes</source>
   <translation>最大迭代轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Training stops when a whole pass changes nothing, or after this many passes.</source>
   <translation>完整的一轮没有任何变化，或达到此轮数时，训练停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>Category {unit}</source>
   <translation>类别 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>In both</source>
   <translation>两者共有</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>{count} on</source>
   <translation>{count} 格为 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>category {unit}</source>
   <translation>类别 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>{unit}</source>
   <translation>{unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>{unit} · unused</source>
   <translation>{unit} · 未用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>score {score}</source>
   <translation>得分 {score}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>rows: {count}</source>
   <translation>{count} 个样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>{unit} · reset</source>
   <translation>{unit} · 已复位</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>categories</source>
   <translation>类别数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>categories in {count} of the rows</source>
   <translation>其中 {count} 个样本的类别数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>vigilance</source>
   <translation>警戒参数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>Categories (feedback weights)</source>
   <translation>类别（反馈权值）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>Categories against vigilance</source>
   <translation>类别数与警戒参数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Adaline</source>
   <translation>Adaline 线性网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Linear units that learn a straight-line fit or a filter by the least-mean-squares rule.</source>
   <translation>线性神经元，用最小均方（LMS）规则学习直线拟合或滤波器。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Mode</source>
   <translation>训练方式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Whether the weights change once an epoch by the sum of all the changes, or after each row. Least squares finds the best weights in one step.</source>
   <translation>权值是每轮按所有变化之和更新一次，还是每输入一个样本就更新。最小二乘法一步即可求出最佳权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Least squares (newlind)</source>
   <translation>最小二乘（newlind）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>η: how far an error moves the weights. Automatic is maxlinlr, 1 / the largest eigenvalue of XᵀX. A batch diverges above twice that.</source>
   <translation>η：误差使权值移动多少。“自动”取 maxlinlr，即 XᵀX 最大特征值的倒数。超过它的两倍时，批量训练会发散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Use maxlinlr, {rate}</source>
   <translation>使用 maxlinlr：{rate}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Batch training on these rows diverges at a learning rate above {limit}, twice maxlinlr.</source>
   <translation>学习率超过 {limit}（maxlinlr 的两倍）时，在这些样本上的批量训练会发散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>At a learning rate above {limit} some rows are overcorrected, and training may diverge.</source>
   <translation>学习率超过 {limit} 时，对有些样本的修正会过头，训练可能发散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>The error grew instead of falling. Lower the learning rate, or scale the data.</source>
   <translation>误差不降反升。请降低学习率，或对数据归一化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>The error was still falling. Least squares finds its lowest point in one step.</source>
   <translation>误差仍在下降。最小二乘法一步即可找到最低点。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Use least squares</source>
   <translation>使用最小二乘法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>{size}, maxlinlr {rate}</source>
   <translation>{size}，maxlinlr {rate}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Step, 0 or 1</source>
   <translation>阶跃函数，0 或 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Sign, −1 or 1</source>
   <translation>符号函数，−1 或 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>A weight on a constant input of 1. Without it, the unit's decision boundary passes through the origin.</source>
   <translation>恒为 1 的输入所对应的权值。没有它，神经元的分界线就必须经过原点。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Show as θ</source>
   <translation>显示为 θ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Writes each bias as a threshold θ = −b, as many courses do. The predictions do not change.</source>
   <translation>像许多教材那样，把偏置写成阈值 θ = −b。输出不变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>{name} is set by hand, but the bias is switched off.</source>
   <translation>手动设置了 {name}，但偏置已关闭。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Use a bias</source>
   <translation>使用偏置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>These settings have no effect in this mode: {names}.</source>
   <translation>这些设置在此训练方式下不起作用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Thresholds, θ = −b</source>
   <translation>阈值，θ = −b</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Use Adaline, a linear unit</source>
   <translation>改用线性神经元 Adaline</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Scale the target</source>
   <translation>归一化目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Treat them as class labels</source>
   <translation>当作类别标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>This unit gives only {low} or 1, but row {row} of “{name}” asks for {value}. Scale a target of two values, treat the values as class labels, or use a linear unit.</source>
   <translation>此神经元只能输出 {low} 或 1，但“{name}”的第 {row} 行要求 {value}。请对二值目标做归一化、把这些值当作类别标签，或使用线性神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>{wrong} of {rows} {rows:row|rows} wrong</source>
   <translation>{rows} 个样本中 {wrong} 个错误</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/design.py" />
   <source>{rows} rows of {inputs} inputs are too many to solve in one step. Learn them step by step.</source>
   <translation>{rows} 个样本、{inputs} 个输入太多，无法一步求解。请逐步学习。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/design.py" />
   <source>Learn step by step</source>
   <translation>逐步学习</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Right.</source>
   <translation>正确。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Wrong: change a weight by hand.</source>
   <translation>错误：请手动修改权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Every row meets the same weights. Their changes are summed, not averaged.</source>
   <translation>每个样本都使用同一组权值。各样本的变化量求和，而不是求平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Errors, by row</source>
   <translation>各样本的误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>X⁺ is the pseudo-inverse of the inputs. A weight sums each target times its entry in X⁺.</source>
   <translation>X⁺ 是输入的伪逆。每个权值等于各目标与 X⁺ 中对应元素的乘积之和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Solve</source>
   <translation>求解</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>{on} of {count} fixed units {on:is|are} on.</source>
   <translation>{count} 个固定神经元中有 {on} 个激活。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Association layer</source>
   <translation>连接层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Error</source>
   <translation>误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Reward</source>
   <translation>奖励</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Try an output</source>
   <translation>试探一个输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>y = 1 if a random number r is below p</source>
   <translation>随机数 r 小于 p 时 y = 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>No weight changes.</source>
   <translation>权值不变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hebbian associator</source>
   <translation>Hebb 自联想与他联想</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Stores pairs of patterns in one pass, and recalls in one pass.</source>
   <translation>一遍存储模式对，一步完成回忆。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Recalls</source>
   <translation>回忆内容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hetero-association maps an input to its target. Auto-association returns the input itself, restored; the target column then only names the patterns.</source>
   <translation>他联想（异联想）由输入回忆出目标。自联想回忆出修复后的输入本身；此时目标列只用作模式的名称。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The target (hetero)</source>
   <translation>目标（他联想）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The input (auto)</source>
   <translation>输入（自联想）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>A sign cleans up what leaks in from other patterns. Automatic uses it for targets of −1 and 1.</source>
   <translation>符号函数能消除其他模式的串扰。目标为 −1 和 1 时，“自动”会使用它。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Rule</source>
   <translation>学习规则</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hebb's rule is exact for orthogonal inputs, and the pseudo-inverse for any independent ones.</source>
   <translation>Hebb 规则对正交的输入是精确的，伪逆法对任何线性无关的输入都是精确的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hebb's rule</source>
   <translation>Hebb 规则</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>η: the strength with which each pair is stored. Automatic is 1 under a sign, and otherwise brings the outputs to the size of the targets.</source>
   <translation>η：存储每对模式的强度。使用符号函数时“自动”取 1，否则使输出与目标大小相当。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Decay</source>
   <translation>衰减</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>γ: the share of each weight that is forgotten at every pattern, so that old patterns fade.</source>
   <translation>γ：每存一个模式，各权值被遗忘的比例，使旧模式逐渐消退。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Auto-association takes at most {most} patterns. Use fewer rows, or recall the target.</source>
   <translation>自联想最多接受 {most} 个模式。请减少样本数，或改为回忆目标。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Recall the target</source>
   <translation>回忆目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>A sign gives only −1 or 1, and these targets hold other values. Use a linear output.</source>
   <translation>符号函数只能输出 −1 或 1，而这些目标还有其他值。请使用线性输出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Use a linear output</source>
   <translation>使用线性输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The target, {names}, only names the patterns and is not stored.</source>
   <translation>目标 {names} 只用作模式的名称，不会被存储。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The outputs are far too large. Lower the learning rate.</source>
   <translation>输出过大。请降低学习率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Recall is not exact. Hebb's rule needs orthonormal inputs for that, and no decay.</source>
   <translation>回忆不精确。Hebb 规则要求输入标准正交且没有衰减，才能精确回忆。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Use the pseudo-inverse</source>
   <translation>使用伪逆法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>McCulloch–Pitts unit</source>
   <translation>M-P 神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>A threshold unit whose weights you set by hand, to build logic gates.</source>
   <translation>McCulloch–Pitts 阈值神经元：手动设置权值，用来搭建逻辑门。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>What the unit gives below and above its threshold. Automatic follows the target.</source>
   <translation>神经元在阈值以下和以上时的输出。“自动”根据目标确定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>Weights exist that get every row right. Change them by hand, or use the perceptron.</source>
   <translation>存在能使每个样本都正确的权值。请手动修改，或使用感知器。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Perceptron</source>
   <translation>感知器（感知机）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Step units that learn a linear boundary between classes from their mistakes.</source>
   <translation>阶跃神经元，从错误中学习类别之间的直线分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>What a unit gives below and above its threshold. Automatic follows the target, and with three or more classes lets the largest sum win.</source>
   <translation>神经元在阈值以下和以上时的输出。“自动”根据目标确定；有三个或更多类别时，加权和最大者获胜。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Largest sum wins</source>
   <translation>加权和最大者获胜</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Fixed units</source>
   <translation>固定神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Rosenblatt's association layer: step units with random weights that never learn. Enough of them let the output draw a nonlinear boundary.</source>
   <translation>Rosenblatt 的连接层：权值随机且从不学习的阶跃神经元。数量足够时，输出就能画出弯折的分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>α: how far a mistake moves the weights. From zero weights it changes only their scale.</source>
   <translation>α：一次错误使权值移动多少。从零开始时，它只改变权值的尺度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Whether the weights change after each row, or once an epoch by the sum of all the changes.</source>
   <translation>权值是每输入一个样本就更新，还是每轮按所有变化之和更新一次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Bias rate</source>
   <translation>偏置学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>β: how far a mistake moves the bias.</source>
   <translation>β：一次错误使偏置移动多少。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>The same</source>
   <translation>相同</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Keep the best</source>
   <translation>保留最佳</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>If training ends with mistakes left, goes back to the epoch that had the fewest.</source>
   <translation>如果训练结束时仍有错误，就退回到错误最少的那一轮。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>The largest sum can win only among class labels. Choose a step as the output.</source>
   <translation>“加权和最大者获胜”只适用于类别标签。请选择阶跃函数作为输出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>A table of this size has room for at most {most} fixed units.</source>
   <translation>这么大的表格最多可用 {most} 个固定神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Use {most}</source>
   <translation>使用 {most} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Weights exist that get every row right, but some are not free to move.</source>
   <translation>存在能使每个样本都正确的权值，但有些权值不能改变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>The classes can be separated, so the rule will finish if it is given more epochs.</source>
   <translation>这些类别是可分的，增加轮数后学习规则必定收敛。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Allow more epochs</source>
   <translation>增加轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Add fixed units</source>
   <translation>添加固定神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Row by row (adapt)</source>
   <translation>逐样本（adapt）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Batch (train)</source>
   <translation>批量（train）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>One layer can safely start from zero, as most worked examples do.</source>
   <translation>单层网络可以放心地从零开始，多数例题都是如此。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Pattern order</source>
   <translation>样本顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>A fresh random order each epoch keeps the last rows from having the last word.</source>
   <translation>每轮重新随机排序，可避免最后几个样本起决定作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Random</source>
   <translation>随机</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>As in the table</source>
   <translation>按表格顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>Reward–penalty unit</source>
   <translation>强化学习（再励）神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>A unit that guesses, and learns from being told only whether it was right.</source>
   <translation>奖惩学习：神经元先随机试探，再仅凭奖励或惩罚信号来学习。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>ρ: how far a reward moves the weights toward the output that earned it.</source>
   <translation>ρ：一次奖励使权值向获得奖励的输出移动多少。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>λ: how much a penalty counts beside a reward. At 0 the unit learns from rewards alone, and can get stuck on a wrong output.</source>
   <translation>λ：惩罚相对于奖励的分量。为 0 时神经元只从奖励中学习，可能卡在错误输出上。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>probability of reward {share}</source>
   <translation>获得奖励的概率 {share}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>probability of reward</source>
   <translation>获得奖励的概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>Some rows are still wrong, and the table is too large to tell if that can be fixed.</source>
   <translation>仍有一些样本错误，而表格太大，无法判断能否消除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>No boundary through the origin separates these classes.</source>
   <translation>没有任何经过原点的分界能分开这些类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>These fixed units cannot tell the classes apart, so some rows stay wrong.</source>
   <translation>这些固定神经元不能区分各类别，因此有些样本始终错误。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>No straight line or plane separates these classes, so one layer cannot get every row right.</source>
   <translation>这些类别线性不可分：没有直线或平面能分开它们，因此单层网络不可能使每个样本都正确。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>target</source>
   <translation>目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>pattern of this pass</source>
   <translation>本遍的第几个模式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>the cue on the left, its recall on the right</source>
   <translation>左边是输入模式，右边是回忆结果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>net input</source>
   <translation>净输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>Truth table</source>
   <translation>真值表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>Outputs before each update</source>
   <translation>每次更新前的输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>Recall from the upper half</source>
   <translation>由上半部回忆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Neighbourhood</source>
   <translation>邻域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>d is the distance on the map from unit {unit}. The radius σ is {radius} ({phase}).</source>
   <translation>d 是 SOM 网格上到神经元 {unit} 的距离。半径 σ 为 {radius}（{phase}）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>h = 1 where d ≤ σ, and otherwise 0</source>
   <translation>d ≤ σ 时 h = 1，否则为 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Find the winner</source>
   <translation>找出获胜者</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Unit {unit} is nearest to row {row}.</source>
   <translation>神经元 {unit} 离样本 {row} 最近。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Move the winner and its neighbours</source>
   <translation>调整获胜者及其邻域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Find every row's winner</source>
   <translation>找出每个样本的获胜者</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>n counts the rows that a unit wins, and S is their sum</source>
   <translation>n 是神经元所含的样本数，S 是这些样本之和</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Unit {unit} wins the most rows.</source>
   <translation>神经元 {unit} 所含的样本最多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Move each unit to a weighted mean</source>
   <translation>把各神经元移到加权平均处</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>rows won</source>
   <translation>所含样本数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>names show where there is room</source>
   <translation>有空间处显示名称</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>distance between neighbours</source>
   <translation>相邻神经元的距离</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>U-matrix</source>
   <translation>U 矩阵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Colour the map by</source>
   <translation>着色依据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Map</source>
   <translation>拓扑结构</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Component planes</source>
   <translation>分量平面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Weights on the map</source>
   <translation>SOM 网格上的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>Self-organising map</source>
   <translation>自组织映射（SOM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>Lays the rows out on a map, so that like rows land near one another.</source>
   <translation>把各样本排布到 SOM 网格上，使相似的样本彼此靠近。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>The map is folded: for about {share} of the rows, the two nearest units do not touch. Raise the radius or the final radius to smooth it.</source>
   <translation>SOM 网格有折叠：约 {share} 的样本，其最近的两个神经元并不相邻。请加大邻域半径或最终半径，使它平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>{inputs} {inputs:input|inputs}, {across} × {down} map</source>
   <translation>{inputs} 个输入，{across} × {down} SOM 网格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>{phase} · {error}</source>
   <translation>{phase} · {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>How the units are joined: to six neighbours on a honeycomb, four on a grid, or two on a line.</source>
   <translation>神经元如何相连：每个神经元在六边形网格中有六个相邻神经元，在矩形网格中有四个，在一维线阵中有两个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Hexagonal</source>
   <translation>六边形</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Square grid</source>
   <translation>矩形网格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Line</source>
   <translation>一维线阵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Map width</source>
   <translation>横向神经元数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The automatic map has about 5√rows units, and is wider where the data spread mostly one way.</source>
   <translation>自动生成的 SOM 网格约有 5√(样本数) 个神经元；数据主要沿一个方向分布时，SOM 网格更宽。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Map height</source>
   <translation>纵向神经元数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>How many rows of units the map has. A line has one.</source>
   <translation>SOM 网格有几排神经元。一维线阵只有一排。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Radius</source>
   <translation>邻域半径</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>How far along the map the winner's pull reaches at first. Too short a reach leaves it tangled.</source>
   <translation>训练开始时，获胜者的邻域在 SOM 网格上有多大。太小会使网格扭曲。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Neighbours</source>
   <translation>邻域函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A Gaussian pull fades with distance. A bubble moves all units within the radius alike.</source>
   <translation>高斯型的调整量随距离减小。气泡型使半径内的所有神经元同等移动。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Gaussian</source>
   <translation>高斯型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Bubble</source>
   <translation>气泡型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Online moves the map after each row. Batch moves it once an epoch, and needs no learning rate.</source>
   <translation>在线方式每输入一个样本就更新权值。批量方式每轮更新一次，且不需要学习率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Online</source>
   <translation>在线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Batch</source>
   <translation>批量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Ordering</source>
   <translation>排序阶段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The share of training in which the radius shrinks to the nearest neighbours. The rest is tuning.</source>
   <translation>半径收缩到最近邻所占的训练比例。其余是微调阶段。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Tuning rate</source>
   <translation>微调学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The learning rate at which ordering ends and tuning begins.</source>
   <translation>排序阶段结束、微调阶段开始时的学习率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The last rate, as a share of the first: 0.2 takes a rate of 0.5 down to 0.1.</source>
   <translation>最终学习率与初始学习率之比：0.2 会把 0.5 的学习率降到 0.1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Final radius</source>
   <translation>最终半径</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The radius at the end. A small one fits the rows closely; a large one keeps the map smooth.</source>
   <translation>结束时的半径。半径小则紧贴数据；半径大则 SOM 网格平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A map laid flat along the data's principal components starts in order. Any other has to unfold.</source>
   <translation>沿数据主方向平铺的 SOM 网格一开始就是有序的。其他方式都需要逐渐展开。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Linear (PCA)</source>
   <translation>线性初始化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A map of {across} × {down} has too many units: the limit is {most}.</source>
   <translation>{across} × {down} 的 SOM 网格神经元太多：上限为 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Choose the size for me</source>
   <translation>自动选择大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A line has one row of units, not {count}.</source>
   <translation>一维线阵只有一排神经元，而不是 {count} 排。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Use one row</source>
   <translation>只用一排</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The radius would grow from {first} to {last}, but a map needs it to shrink.</source>
   <translation>半径将从 {first} 增大到 {last}，但 SOM 网格要求半径收缩。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Choose the final radius for me</source>
   <translation>自动选择最终半径</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Batch training has no rate and no row order, so it does not use {names}.</source>
   <translation>批量训练没有学习率和样本顺序，因此不使用 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>ordering</source>
   <translation>排序阶段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>tuning</source>
   <translation>微调阶段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>map</source>
   <translation>SOM 网格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>quantisation error</source>
   <translation>量化误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>radius</source>
   <translation>邻域半径</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>share of rows whose two nearest units do not touch</source>
   <translation>最近的两个神经元不相邻的样本所占比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>The map among the rows</source>
   <translation>输入空间中的 SOM 网格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>Error and schedules</source>
   <translation>误差与参数变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>Topographic error</source>
   <translation>拓扑误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/committee.py" />
   <source>Imported committee</source>
   <translation>导入的集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>There is no network here yet. Choose File, Import a network.</source>
   <translation>这里还没有网络。请选择“文件”菜单中的“导入网络”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>An imported network keeps its own inputs and targets, and no row counts as a test.</source>
   <translation>导入的网络保留其原有的输入和目标，且没有测试集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Put them back</source>
   <translation>恢复原样</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>An imported network treats empty inputs as it did in training.</source>
   <translation>导入的网络按其训练时的方式处理空输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Put it back</source>
   <translation>恢复原样</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Source</source>
   <translation>来源</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>The weights and scaling as they were imported.</source>
   <translation>导入时的权值和归一化参数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>The network came without data. The table only stands in for its columns.</source>
   <translation>此网络没有附带数据。表格只用来表示它的各列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>imported</source>
   <translation>已导入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Imported network</source>
   <translation>导入的网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Trained elsewhere. It predicts with the weights and the scaling that it came with.</source>
   <translation>在别处训练的网络。它用自带的权值和归一化参数给出预测结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Test on</source>
   <translation>测试集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Nobody knows which rows an imported network has seen.</source>
   <translation>无法知道导入的网络用哪些样本训练过。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>An imported network keeps the scaling it came with, so {names} cannot change.</source>
   <translation>导入的网络保留其自带的归一化参数，因此 {names} 不能更改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>{count} {count:weight|weights}</source>
   <translation>{count} 个权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/lags.py" />
   <source>The setting lags cannot be “{value}”. It takes a whole number from 0 to {most}. To pick single rows, such as 1 and 12 back, set delays.</source>
   <translation>设置 lags 不能为“{value}”。它应为 0 到 {most} 的整数。要单独选取某几步（如前 1 步和前 12 步），请设置 delays。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/lags.py" />
   <source>Predict from the last {count} {count:row|rows}</source>
   <translation>根据最近 {count} 步预测</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/lags.py" />
   <source>{file} has one column, so only its own past can predict it. Set lags to the number of earlier rows to use.</source>
   <translation>{file} 只有一列，只能用它自己的历史值来预测。请把 lags 设为滞后步数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Nguyen–Widrow</source>
   <translation>Nguyen–Widrow</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Uniform in [−1, 1]</source>
   <translation>[−1, 1] 均匀分布</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Uniform in [0, 1]</source>
   <translation>[0, 1] 均匀分布</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Zeros</source>
   <translation>全零</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Use random weights</source>
   <translation>使用随机初始化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Hidden units that all start at zero stay alike, and learn little.</source>
   <translation>初始权值全为零的隐含神经元会始终彼此相同，学不到什么。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>About how far a weight moves in one step. Too small is slow; too large never settles.</source>
   <translation>权值每步大约移动多少。太小则慢；太大则无法稳定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Decay β₁</source>
   <translation>衰减率 β₁</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>The share of the running mean of the gradient that each step keeps. It acts as a momentum.</source>
   <translation>每一步保留梯度滑动平均值的比例。它起动量的作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Decay β₂</source>
   <translation>衰减率 β₂</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>The share of the running mean of the squared gradient that each step keeps.</source>
   <translation>每一步保留梯度平方滑动平均值的比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Adam (mini-batch)</source>
   <translation>Adam（小批量）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Batch size</source>
   <translation>批大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>The rows behind each step. Fewer give more steps in an epoch, and noisier ones.</source>
   <translation>每一步所用的样本数。样本数越少，每轮的步数越多，噪声也越大。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Back-propagated over {count} {count:row|rows}</source>
   <translation>在 {count} 个样本上反向传播求得</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Adam (full batch)</source>
   <translation>Adam（全批量）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Mean gradient</source>
   <translation>梯度均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Mean square</source>
   <translation>梯度平方均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>m′ = m / (1 − β₁ᵏ) and v′ = v / (1 − β₂ᵏ), with k = {count} {count:step|steps}.</source>
   <translation>m′ = m / (1 − β₁ᵏ)，v′ = v / (1 − β₂ᵏ)，其中 k = {count} 步。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/base.py" />
   <source>Back-propagated over all the rows</source>
   <translation>在所有样本上反向传播求得</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/base.py" />
   <source>Steps rejected on the way: {count}.</source>
   <translation>其间被拒绝的步数：{count}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/batch.py" />
   <source>New error</source>
   <translation>新的误差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Bayesian regulariser</source>
   <translation>贝叶斯正则化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Initial λ</source>
   <translation>初始 λ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>The penalty on the weights, until the evidence has moved it. Larger starts from a smoother fit.</source>
   <translation>对权值的初始惩罚，之后由贝叶斯证据调整。越大，起初的拟合越平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Min gain</source>
   <translation>最小增幅</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Training stops when 20 epochs raise the log of the evidence by less than this. 0 never stops it.</source>
   <translation>20 轮内对数证据的增量小于此值时，训练停止。0 表示不因此停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Regularisation</source>
   <translation>正则化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>F is lowered; γ counts the weights that the data really pin down</source>
   <translation>使 F 下降；γ 是真正由数据确定的权值个数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/conjugate.py" />
   <source>Fletcher–Reeves CG</source>
   <translation>Fletcher–Reeves 共轭梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/conjugate.py" />
   <source>Polak–Ribière CG</source>
   <translation>Polak–Ribière 共轭梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/conjugate.py" />
   <source>Powell–Beale CG</source>
   <translation>Powell–Beale 共轭梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Momentum</source>
   <translation>动量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The share of the last change that carries over. It smooths zigzags and crosses flat ground.</source>
   <translation>上一次变化量延续下来的比例。它能减轻振荡，并帮助越过平坦区。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Gradient descent</source>
   <translation>梯度下降</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>How far each step goes down the gradient. Too small is slow; too large overshoots and diverges.</source>
   <translation>每一步沿负梯度走多远。太小则慢；太大则越过谷底而发散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Momentum descent</source>
   <translation>动量梯度下降</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Adaptive rate</source>
   <translation>自适应学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Initial rate</source>
   <translation>初始学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The learning rate of the first step. From there it finds its own size.</source>
   <translation>第一步的学习率。此后它会自行调整。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Rate increase</source>
   <translation>学习率增大系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The rate is multiplied by this after the error falls.</source>
   <translation>误差下降后，学习率乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Rate decrease</source>
   <translation>学习率减小系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The rate is multiplied by this when a step is rejected.</source>
   <translation>某一步被拒绝时，学习率乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Max increase</source>
   <translation>允许的增幅</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>A step that multiplies the error by more than this is rejected.</source>
   <translation>使误差增大到超过此倍数的一步将被拒绝。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>It shrinks until a step is accepted, and grows after the error falls</source>
   <translation>学习率不断减小，直到这一步被接受；误差下降后再增大</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Adaptive + momentum</source>
   <translation>自适应学习率 + 动量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Growth needs one hidden layer, with room for more than the two units that it starts from.</source>
   <translation>自动增长要求只有一个隐含层，且其神经元个数多于起始的两个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>A softmax layer cannot grow: a new unit would change all the others.</source>
   <translation>softmax 层不能增长：新的神经元会改变其他所有神经元的输出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Growth makes its own hidden units, so it cannot start from typed weights.</source>
   <translation>自动增长会自行生成隐含神经元，因此不能从手动输入的权值开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Growth</source>
   <translation>增长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Training has stalled above the goal, so a hidden unit is added</source>
   <translation>训练未达目标而停滞，因此增加一个隐含神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Its outgoing weights start at zero, so the outputs do not jump.</source>
   <translation>它的输出权值从零开始，因此输出不会突变。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/line_search.py" />
   <source>Line search</source>
   <translation>线搜索</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/line_search.py" />
   <source>α is tried along d until the error has fallen and its slope has flattened</source>
   <translation>沿 d 试探 α，直到误差下降且其斜率变平</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/line_search.py" />
   <source>A restart, along the steepest descent.</source>
   <translation>重新开始，沿负梯度方向下降。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Levenberg–Marquardt</source>
   <translation>Levenberg–Marquardt</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Initial μ</source>
   <translation>初始 μ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>The damping. Small μ takes bold Gauss–Newton steps; large μ takes short, safe ones.</source>
   <translation>阻尼。μ 小时按高斯–牛顿法大步前进；μ 大时步子小而稳妥。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ after success</source>
   <translation>成功后 μ 的系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ is multiplied by this after a good step.</source>
   <translation>一步成功后，μ 乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ after failure</source>
   <translation>失败后 μ 的系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ is multiplied by this after a bad step.</source>
   <translation>一步失败后，μ 乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Max μ</source>
   <translation>μ 的上限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Training stops when μ passes this: no step helps.</source>
   <translation>μ 超过此值时训练停止：任何一步都已无济于事。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Damping</source>
   <translation>阻尼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ grows until a step lowers the error, then shrinks</source>
   <translation>μ 不断增大，直到某一步使误差下降，然后再减小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>Pattern by pattern</source>
   <translation>逐样本更新</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>α: how far each pattern moves the weights. Too small is slow; too large overshoots and diverges.</source>
   <translation>α：每个样本使权值移动多少。太小则慢；太大则越过谷底而发散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>η: the share of the last change that is added again. It smooths zigzags and crosses flat ground.</source>
   <translation>η：上一次变化量再次加入的比例。它能减轻振荡，并帮助越过平坦区。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>Hidden rate</source>
   <translation>隐含层学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>β: the learning rate of the hidden layers.</source>
   <translation>β：各隐含层的学习率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online_trace.py" />
   <source>Backward</source>
   <translation>反向传播</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Resilient (Rprop)</source>
   <translation>弹性 BP（Rprop）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Initial step</source>
   <translation>初始步长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>How far every weight moves in the first epoch.</source>
   <translation>第一轮中每个权值移动多少。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Step increase</source>
   <translation>步长增大系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>A weight's step is multiplied by this while its gradient keeps its sign.</source>
   <translation>梯度符号不变时，该权值的步长乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Step decrease</source>
   <translation>步长减小系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>A weight's step is multiplied by this when its gradient changes sign.</source>
   <translation>梯度改变符号时，该权值的步长乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Max step</source>
   <translation>最大步长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>No weight moves further than this in one epoch.</source>
   <translation>每轮中任何权值的移动都不超过此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Step sizes</source>
   <translation>步长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>s grows while g keeps its sign, and shrinks when it flips</source>
   <translation>g 的符号不变时 s 增大，符号改变时 s 减小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Where the sign flipped, the last change is taken back.</source>
   <translation>符号改变之处，撤回上一次的变化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>Scaled conjugate</source>
   <translation>量化共轭梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>Probe σ</source>
   <translation>试探步长 σ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>How far along the direction the second gradient is taken, to measure the curvature.</source>
   <translation>沿搜索方向走多远再求一次梯度，用来估计曲率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>The damping. It rises where the surface is unlike a bowl, which shortens the steps.</source>
   <translation>阻尼。误差曲面不像碗形时它会增大，从而缩短步长。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>Step length</source>
   <translation>步长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>BFGS quasi-Newton</source>
   <translation>BFGS 拟牛顿法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>H estimates the inverse curvature from how the gradient changed in earlier steps.</source>
   <translation>H 根据先前各步中梯度的变化来估计曲率的逆。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>One-step secant</source>
   <translation>一步割线法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>s is the last change of the weights, and y that of the gradient.</source>
   <translation>s 是权值上一次的变化量，y 是梯度上一次的变化量。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Weight decay</source>
   <translation>权值衰减</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Pulls each weight toward zero by this share of itself, which gives a smoother fit.</source>
   <translation>按此比例把每个权值拉向零，使拟合更平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Min gradient</source>
   <translation>最小梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>A batch trainer stops when the error surface is flatter than this.</source>
   <translation>误差曲面比此值更平坦时，批量训练算法停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>This network would have {count} weights, and the limit is {most}. Use fewer hidden units.</source>
   <translation>此网络将有 {count} 个权值，而上限为 {most}。请减少隐含神经元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>{trainer} would need {gigabytes} GB for {count} weights, and takes at most {most}. Use fewer hidden units or the trainer {lighter}.</source>
   <translation>{trainer} 处理 {count} 个权值需要 {gigabytes} GB 内存，它最多接受 {most} 个。请减少隐含神经元，或改用训练算法 {lighter}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Use a lighter method</source>
   <translation>改用更省内存的算法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Scale the data</source>
   <translation>归一化数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Lower the learning rate</source>
   <translation>降低学习率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>To bits</source>
   <translation>二值化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>How numeric columns become on-off inputs: one bit that is on above a threshold, a bit for each band between cuts, or a bit for each value. By column: {"age": 40, "depth": [10, 50], "legs": "levels"}. A number or levels alone applies to every column; auto suggests a rule for each that needs one.</source>
   <translation>如何把数值列变成二值输入：大于阈值时为 1 的一位、每个分段一位，或每个取值一位。按列指定：{"age": 40, "depth": [10, 50], "legs": "levels"}。只给一个数或 levels 则适用于所有列；auto 为每个需要转换的列建议一条规则。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Each value</source>
   <translation>独热编码</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>{file} has no column of numbers “{column}” to turn into bits.</source>
   <translation>{file} 中没有可二值化的数值列“{column}”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Forget its conversion</source>
   <translation>取消该列的转换</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Row {row} of “{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1). Convert such columns to bits (bits=auto), or leave them out.</source>
   <translation>“{column}”的第 {row} 行是 {value}，但此网络只接受 0 和 1（或 −1 和 1）。请把这类列二值化（bits=auto），或去掉它们。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Convert to bits</source>
   <translation>转换为二值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>“{column}” is turned into bits: {rule}.</source>
   <translation>“{column}”已二值化：{rule}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>each by its own rule</source>
   <translation>各按各的规则</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>{count} columns are turned into bits, {rule} ({names}).</source>
   <translation>{count} 列已二值化，{rule}（{names}）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Yes</source>
   <translation>是</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>No</source>
   <translation>否</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Horizon</source>
   <translation>预报步长</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>How many steps ahead a forecast is scored. Automatic takes one season, or six steps.</source>
   <translation>评估预报时向前看的步数。自动时取一个季节周期，或 6 步。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Not scored</source>
   <translation>不评估</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Season</source>
   <translation>季节周期</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>The rows after which a series repeats, such as 12 months. Automatic goes by the dates.</source>
   <translation>序列每隔多少期重复一次，如 12 个月。自动时根据日期确定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Logarithm</source>
   <translation>取对数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>The network learns the logarithm of the series, which suits swings that grow with its level.</source>
   <translation>网络学习序列的对数，适用于波动随水平增大的序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Differences</source>
   <translation>差分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>The network learns the change over this many rows: 1 takes out a trend, and 12 the season of a monthly series. Type none for the values themselves.</source>
   <translation>网络学习相隔这么多期的变化量：1 去除趋势，12 去除月度序列的季节性。输入 none 则使用原值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>With smoothing</source>
   <translation>结合平滑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Averages the network's forecast with seasonal exponential smoothing, which steadies it. Automatic does so for a dated series with no other inputs.</source>
   <translation>将网络的预报与季节指数平滑加权平均，使结果更稳定。自动时用于没有其他输入的带日期序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Training stops once the error on the scaled training rows is this low.</source>
   <translation>训练集上的误差（归一化后）降到此值时，训练停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>An epoch is one pass through the training rows. Training stops after this many.</source>
   <translation>一轮即把全部训练样本学习一遍。达到此轮数后训练停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Validate on</source>
   <translation>验证集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>The share of rows used for early stopping: training ends when the network starts to overfit.</source>
   <translation>只用于监视训练的样本所占比例，以便在网络开始过拟合时停止训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Nothing</source>
   <translation>不使用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Patience</source>
   <translation>容忍轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Training stops after this many epochs in a row with no better validation error, and keeps the best weights. 0 never stops early.</source>
   <translation>验证误差连续这么多轮没有改善时停止训练，并保留最佳权值。0 表示只监视不停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Max seconds</source>
   <translation>最长时间（秒）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Training stops after this much computing time. Such a stop does not repeat exactly.</source>
   <translation>计算这么长时间后训练停止。这样的停止点不能精确重现。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Trains this many times from random weights and keeps the best, judged without the test rows.</source>
   <translation>随机初始化并训练这么多次，保留最好的一次，评判时不用测试集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Decides the initial weights and which rows are held out. The same seed gives the same result.</source>
   <translation>决定初始权值以及留出哪些样本。种子相同，结果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Pattern</source>
   <translation>样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Mini-batch</source>
   <translation>小批量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/schedule.py" />
   <source>restart {start} of {count}</source>
   <translation>第 {start}/{count} 次重启</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The error goal was reached.</source>
   <translation>已达到目标误差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The epoch limit was reached.</source>
   <translation>已达到最大迭代轮数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The time limit was reached.</source>
   <translation>已达到时间上限。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The error has stopped falling: the gradient is almost zero.</source>
   <translation>误差不再下降：梯度几乎为零。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The validation error stopped improving, so the best weights were kept.</source>
   <translation>验证误差不再改善，已保留最佳权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Training diverged, so the last stable weights were kept.</source>
   <translation>训练发散，已保留最后一组正常的权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>No step lowers the error any further.</source>
   <translation>任何一步都无法再降低误差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The evidence for the network has stopped rising.</source>
   <translation>网络的贝叶斯证据不再上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The network has settled: nothing changes any more.</source>
   <translation>网络已稳定：不再有任何变化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The weights have all but stopped changing.</source>
   <translation>权值几乎不再变化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>A winner has been found for every input.</source>
   <translation>已为每个输入找到获胜者。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The network swings between two states for ever (a 2-cycle).</source>
   <translation>网络在两个状态之间不停振荡（周期为 2 的极限环）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The epoch limit was reached, and the weights with the lowest error were kept.</source>
   <translation>已达到最大迭代轮数，并保留了误差最小的权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The weights were computed in one step.</source>
   <translation>权值已一步求出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Every pattern has been stored, in one pass.</source>
   <translation>所有模式已一遍存储完毕。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Every row has been tried. The weights change only by hand.</source>
   <translation>每个样本都已试过。权值只能手动修改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The spread with the lowest cross-validation error was kept.</source>
   <translation>已保留交叉验证误差最小的扩展常数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The weight range and the ridge with the lowest cross-validation error were kept.</source>
   <translation>已保留交叉验证误差最小的权值范围和岭参数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The size with the lowest cross-validation error was kept.</source>
   <translation>已保留交叉验证误差最小的网络规模。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The unit limit was reached.</source>
   <translation>已达到神经元个数上限。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Every member has been trained, and weighted by its error on rows that it did not learn from.</source>
   <translation>所有成员均已训练完毕，并按其在未参与训练的样本上的误差加权。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The cooling has reached its end.</source>
   <translation>降温已结束。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>An imported network is not trained further.</source>
   <translation>导入的网络不再继续训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Training was paused before its end.</source>
   <translation>训练在结束前暂停。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Supervised learning</source>
   <translation>有监督学习</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>The share of rows held out from training, to test the network. With cross-validation every row is tested once, and the final network learns from them all. Automatic cross-validates small tables, and back-tests a series: its last rows are predicted from the earlier ones alone.</source>
   <translation>不参与训练、用于客观评价网络的样本所占比例。交叉验证让每个样本轮流接受测试，最终保留的网络学习全部样本。“自动”对小表格做交叉验证，对序列做回测：只用较早的样本来预测最后的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Folds</source>
   <translation>折数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>How many parts the rows are split into for cross-validation.</source>
   <translation>交叉验证时把各样本分成多少份。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Wild targets</source>
   <translation>异常目标值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>What to do with a few training rows whose target is far from all the others, for no reason that the inputs show. Automatic leaves them out if a committee is tried and the rows are not dated.</source>
   <translation>少数训练样本的目标值远离其余样本、且从输入看不出原因时如何处理。自动：在尝试集成且样本没有日期时，不用它们训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Brings the columns to like sizes. It is fitted on the training rows only.</source>
   <translation>把各列变换到相近的大小。其参数只根据训练样本确定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Target scaling</source>
   <translation>目标归一化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Automatic brings the target within reach of the output layer. Predictions come back in your units.</source>
   <translation>“自动”把目标变换到输出层能达到的范围。预测结果会还原为原来的单位。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Fixed factor</source>
   <translation>固定系数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>What the values are divided by, when the scaling is a fixed factor.</source>
   <translation>按固定系数归一化时，各值所除以的数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Cost of missing</source>
   <translation>漏报代价</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>How bad it is to miss each class, such as {"Apf": 5}; the others cost 1. The class with the largest cost × probability wins. Training is not changed.</source>
   <translation>漏报各类别的代价，例如 {"Apf": 5}；其余类别的代价为 1。代价 × 概率最大的类别获胜。训练不受影响。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Delays</source>
   <translation>延迟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>How many rows back each input is read: 0, 1, 2 gives the network x(t), x(t−1) and x(t−2). Without 0, the target's own past can be an input.</source>
   <translation>每个输入取之前哪几步的值：0, 1, 2 表示网络得到 x(t)、x(t−1) 和 x(t−2)。不含 0 时，目标自身的历史值也可以作为输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Before row 1</source>
   <translation>初始延迟值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>What the delays read before a sequence begins. Skipping the first rows invents nothing. Or take zeros, or type the earlier inputs in your own units, the oldest first.</source>
   <translation>序列开始之前延迟读到什么。跳过开头的样本不会凭空造数。也可以取零，或按原单位输入先前的值，最早的在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Skip first rows</source>
   <translation>跳过开头的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Fading memory</source>
   <translation>衰减记忆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Each numeric input is also given as its exponential averages over these many rows, such as 7, 30, 365. Automatic tries that on a dated table, and keeps the spans that help on later training rows.</source>
   <translation>每个数值输入还会以这些行数（如 7, 30, 365）上的指数移动平均提供给网络。“自动”会在带日期的表格上试验，并保留对较晚训练样本有帮助的跨度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Rows are</source>
   <translation>样本关系</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Separate cases, or steps in time with the earliest first. A sequence is tested on its end, never on rows split at random. Automatic takes a sequence if the network looks back.</source>
   <translation>各样本是彼此独立，还是按时间先后排列。序列用其末尾来测试，绝不随机抽样。网络需要历史值时，“自动”按序列处理。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Independent</source>
   <translation>相互独立</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A sequence</source>
   <translation>时间序列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Sequence column</source>
   <translation>序列标识列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A column that says which sequence each row belongs to. Nothing passes from one to another.</source>
   <translation>指明每个样本属于哪个序列的列。序列之间不传递任何状态。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A network with a state, or a sequence column, needs rows that are a sequence.</source>
   <translation>有状态的网络或序列标识列，都要求各样本构成序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A fading memory needs rows that follow one another.</source>
   <translation>衰减记忆要求样本前后相继。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Constant in the training rows, so of no use: {names}.</source>
   <translation>在训练样本中是常数，因此没有用处：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A cost is set for {names}, which the target does not hold, so it has no effect.</source>
   <translation>为 {names} 设置了代价，但目标中没有它，因此不起作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Earlier values are set, but there is no delay to read them.</source>
   <translation>设置了先前的值，但没有会读取它们的延迟。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>The training rows hold one class only, so every prediction will be that class.</source>
   <translation>训练样本只含一个类别，因此所有预测结果都会是该类别。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>The output layer gives only {low} to {high}, so targets from {least} to {most} cannot be reached.</source>
   <translation>输出层只能给出 {low} 到 {high}，达不到 {least} 到 {most} 的目标。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Forget the weights set by hand</source>
   <translation>清除手动设置的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Initial weights by name, one row a neuron: {"W1": [[0.5], [2]], "b1": [0.1, 0]}.</source>
   <translation>按名称给出初始权值，每个神经元一行：{"W1": [[0.5], [2]], "b1": [0.1, 0]}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Edited weights</source>
   <translation>修改过的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Single weights, set at the moment they are given: {"W1[2,1]": 0.5}.</source>
   <translation>单个权值，在给出的那一刻生效：{"W1[2,1]": 0.5}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Frozen weights</source>
   <translation>冻结的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Weights that training leaves alone, singly or by array: ["W1[2,1]", "b1"]. A frozen 0 is a cut.</source>
   <translation>训练时保持不变的权值，可指定单个或整个数组：["W1[2,1]", "b1"]。冻结为 0 即剪断连接。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Layout when edited</source>
   <translation>编辑时的网络结构</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>The layout that edited and frozen weights were set in, so that they stay on their links.</source>
   <translation>编辑或冻结权值时的网络结构，用于使这些权值留在原来的连接上。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>The network has changed, and no longer has these links that were set by hand: {names}.</source>
   <translation>网络已改变，不再有这些手动设置的连接：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>The typed weights {name} must be {shape} numbers, one row for each neuron.</source>
   <translation>手动输入的权值 {name} 应为 {shape} 个数，每个神经元一行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{count:,} {count:value|values}</source>
   <translation>{count:,} 个值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{count:,} missing</source>
   <translation>缺失 {count:,} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{count:,} of stray text</source>
   <translation>夹杂文本 {count:,} 个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>This column is empty. Type or paste into it.</source>
   <translation>此列为空。请输入或粘贴内容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>Tick another column as the target, to see the two together.</source>
   <translation>勾选另一列作为目标，即可对照查看两列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{low:.5g} to {high:.5g}</source>
   <translation>{low:.5g} 至 {high:.5g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>mean {value:.5g}</source>
   <translation>平均值 {value:.5g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>median {value:.5g}</source>
   <translation>中位数 {value:.5g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>std. deviation {value:.4g}</source>
   <translation>标准差 {value:.4g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{column} (year)</source>
   <translation>{column}（年）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{column} (label number)</source>
   <translation>{column}（标签序号）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{column}, most frequent first</source>
   <translation>{column}，按频数排序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{title}, {count:,} rows at random</source>
   <translation>{title}，随机抽取 {count:,} 个样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>No row has both this column and the target.</source>
   <translation>没有任何一个样本同时有此列和目标的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/curves.py" />
   <source>validation</source>
   <translation>验证</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/drawing_points.py" />
   <source>points</source>
   <translation>点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/drawing_points.py" />
   <source>a new class</source>
   <translation>新类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/drawing_points.py" />
   <source>At least one point must stay. Draw some new ones first.</source>
   <translation>至少要保留一个点。请先画几个新的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>main direction of the inputs</source>
   <translation>输入的第一主方向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>second direction</source>
   <translation>第二主方向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>held out</source>
   <translation>留出样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>network</source>
   <translation>网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>wrong</source>
   <translation>错误</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Fitted curve</source>
   <translation>拟合曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Decision regions</source>
   <translation>决策区域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Fitted surface</source>
   <translation>拟合曲面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Classes and mistakes</source>
   <translation>类别与错分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>generation</source>
   <translation>进化代数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>training {error}</source>
   <translation>训练集 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>best so far</source>
   <translation>迄今最优</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>population mean</source>
   <translation>种群平均</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>{steps} ({count} of {total} shown)</source>
   <translation>{steps}（共 {total}，显示 {count}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>probability of the true class</source>
   <translation>真实类别的概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>probability of {label}</source>
   <translation>{label} 的概率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>Classes in time</source>
   <translation>类别随时间的变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>Output in time</source>
   <translation>输出随时间的变化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/members.py" />
   <source>Member</source>
   <translation>成员</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>How many cells of a pattern are drawn side by side.</source>
   <translation>模式横向并排画多少格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>“{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1).</source>
   <translation>“{column}”中有 {value}，但此网络只接受 0 和 1（或 −1 和 1）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Row {row} of “{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1). Leave that column out, or recode it.</source>
   <translation>“{column}”的第 {row} 行是 {value}，但此网络只接受 0 和 1（或 −1 和 1）。请去掉该列，或重新编码。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Leave out such columns</source>
   <translation>去掉这类列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Patterns can be added here only where every input is a number.</source>
   <translation>只有所有输入都是数值时，才能在此添加模式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>The last pattern cannot be removed. Paint over it instead.</source>
   <translation>最后一个模式不能删除。请直接在上面涂改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>click a pattern to remove it</source>
   <translation>单击模式即可删除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Mouse</source>
   <translation>鼠标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Paint</source>
   <translation>涂画</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Remove</source>
   <translation>删除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Add one</source>
   <translation>添加一个</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/separating.py" />
   <source>Drag the rings to move the line.</source>
   <translation>拖动圆环即可移动直线。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>log₁₀ of {error}</source>
   <translation>{error} 的 log₁₀</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>path</source>
   <translation>路径</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Error surface</source>
   <translation>误差曲面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Click to restart there.</source>
   <translation>单击即从该处重新开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Weight across</source>
   <translation>横轴权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Weight up</source>
   <translation>纵轴权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/trainer.py" />
   <source>length of the gradient</source>
   <translation>梯度的模</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/trainer.py" />
   <source>Damping μ</source>
   <translation>阻尼 μ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/trainer.py" />
   <source>Damping λ</source>
   <translation>阻尼 λ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/trainer.py" />
   <source>Effective weights</source>
   <translation>有效权值个数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Look</source>
   <translation>样式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Heat map</source>
   <translation>热力图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Hinton diagram</source>
   <translation>Hinton 图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Weight map</source>
   <translation>权值分布图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/wiring.py" />
   <source>Click or drag a weight to change it.</source>
   <translation>单击或拖动权值即可修改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/wiring.py" />
   <source>Weights into layer {layer}, {toolbox}</source>
   <translation>第 {layer} 层的权值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/wiring.py" />
   <source>Biases of layer {layer}, {toolbox}</source>
   <translation>第 {layer} 层的偏置，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>{form}: {reason}</source>
   <translation>{form}：{reason}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights as CSV</source>
   <translation>权值（CSV）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights as JSON</source>
   <translation>权值（JSON）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights for NumPy</source>
   <translation>权值（NumPy）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights for MATLAB</source>
   <translation>权值（MATLAB）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Excel workbook with formulas</source>
   <translation>带公式的 Excel 工作簿</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Equation as text</source>
   <translation>方程（文本）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Equation as LaTeX</source>
   <translation>方程（LaTeX）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Python code</source>
   <translation>Python 代码</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>C code</source>
   <translation>C 代码</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>MATLAB or Octave function</source>
   <translation>MATLAB 或 Octave 函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>ONNX model</source>
   <translation>ONNX 模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>The name {file} picks no export format. End it with one of {suffixes}.</source>
   <translation>无法由名称 {file} 确定导出格式。请以下列之一结尾：{suffixes}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/computing.py" />
   <source>{model} can be exported only as weights.</source>
   <translation>{model} 只能导出权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/computing.py" />
   <source>This network reads earlier rows, so it needs Python, C or MATLAB.</source>
   <translation>此网络要读取先前的样本，因此需要 Python、C 或 MATLAB。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/computing.py" />
   <source>A training row lies on a unit's threshold, where a spreadsheet's rounding could change its prediction. Export code, or train with a learning rate such as 1 or 0.5 on unscaled inputs.</source>
   <translation>有一个训练样本恰好落在神经元的阈值上，电子表格的舍入误差可能改变其预测结果。请导出代码，或对未归一化的输入用 1 或 0.5 这样的学习率训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/families/memories.py" />
   <source>Recall repeats until it settles, so it needs Python, C or MATLAB.</source>
   <translation>回忆需要反复迭代直到稳定，因此要用 Python、C 或 MATLAB。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/families/memories.py" />
   <source>Recall may take too many steps to write out. Allow fewer sweeps.</source>
   <translation>回忆的步数可能多得无法写出。请减少迭代轮数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>In {name}, {marks} stands for an empty cell.</source>
   <translation>在 {name} 中，{marks} 表示空单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>An empty input is read as: {fills}.</source>
   <translation>空缺的输入按以下值处理：{fills}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>{name} passes from row to row, and starts as {first}.</source>
   <translation>{name} 逐个样本传递，初值为 {first}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>Places count from 0. Arithmetic on vectors goes place by place, and a matrix has one row a unit. A comparison in square brackets is 1 if true and 0 if false.</source>
   <translation>下标从 0 开始。向量按元素运算，矩阵的每一行对应一个神经元。方括号中的比较成立时为 1，否则为 0。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>Spacing, letter case and a last full stop do not tell labels apart. Any other label is -1.</source>
   <translation>空格、大小写和末尾句号不用于区分标签。其他标签均为 -1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>The calculation needs more columns than a worksheet has. Export it as code instead.</source>
   <translation>计算过程所需的列数超过了工作表的上限。请改为导出代码。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>Studio: {name}</source>
   <translation>nnstudio：{name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>Type raw inputs in the yellow cells. The first rows show the studio's own predictions, as a check. For more rows, fill down this sheet and the sheet Working.</source>
   <translation>在黄色单元格中输入原始数据。前几行列出了 nnstudio 自己的预测结果，供核对。需要更多行时，请在本工作表和 Working 工作表中向下填充。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preparing.py" />
   <source>The formula of “{column}” uses “{word}”, which this format cannot compute. Export the weights, or train on a table that holds the column's values.</source>
   <translation>“{column}”的公式用到了“{word}”，此格式无法计算。请导出权值，或用直接含有该列数值的表格来训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preparing.py" />
   <source>“{column}” holds dates, which each program counts in its own way. Train on numbers.</source>
   <translation>“{column}”是日期，而各程序计算日期的方式不同。请用数值训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>The file computes these steps.</source>
   <translation>该文件按以下步骤计算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>It stands alone: raw inputs go in, and predictions come out in your units.</source>
   <translation>它可以独立使用：输入原始数据，得到原单位的预测结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>Every weight, with the scaling that the inputs need first.</source>
   <translation>全部权值，以及输入须先做的归一化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>A committee is too long to read, so this is the small network beside it.</source>
   <translation>集成的方程过长，这里给出的是与之对比的小网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>Word document</source>
   <translation>Word 文档</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>PDF</source>
   <translation>PDF</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>Web page</source>
   <translation>网页</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>The name {file} picks no report format. End it with one of {suffixes}.</source>
   <translation>无法由名称 {file} 确定报告格式。请以下列之一结尾：{suffixes}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>This network's output cannot be written out as one equation.</source>
   <translation>此网络的预测结果无法写成一个方程。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>Some lines are left out. Export the equation to have them all.</source>
   <translation>省略了部分内容。导出方程即可得到全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The constants</source>
   <translation>常数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>Symbol</source>
   <translation>符号</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>Stands for</source>
   <translation>含义</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The offsets of the input scaling</source>
   <translation>输入归一化的偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The gains of the input scaling</source>
   <translation>输入归一化的增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The offsets of the target scaling</source>
   <translation>目标归一化的偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The scales of the target scaling</source>
   <translation>目标归一化的比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/grids.py" />
   <source>The first {shown} of {count} rows are shown.</source>
   <translation>共 {count} 行，显示前 {shown} 行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/grids.py" />
   <source>The first {shown} of {count} columns are shown.</source>
   <translation>共 {count} 列，显示前 {shown} 列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/grids.py" />
   <source>Export the weights to have them all.</source>
   <translation>导出权值即可得到全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>Kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>Units of each layer</source>
   <translation>各层的单元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>The prediction is the average of the members' outputs, weighted by their shares.</source>
   <translation>预测结果是各成员的输出按占比加权的平均值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>The training rows were cut into folds, and each member of a kind learned without one of them. The errors on those folds chose the shares. A kind that won no share is left out.</source>
   <translation>训练集被分成若干折，同一类型的每个成员各留出其中一折不参与训练。占比由这些留出折上的误差决定。占比为零的类型不列出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>“{name}” is never predicted below {value}.</source>
   <translation>“{name}”的预测值不会低于 {value}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>The members have {count} weights and biases. Export the weights to have them.</source>
   <translation>各成员共有 {count} 个权值和偏置。如有需要，请导出权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Data and its preparation</source>
   <translation>数据及其预处理</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Results</source>
   <translation>结果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Findings</source>
   <translation>检查结论</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Weights and scaling</source>
   <translation>权值与归一化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Equation of the small network</source>
   <translation>小网络的方程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Equation</source>
   <translation>方程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Predictions</source>
   <translation>预测结果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Made with nnstudio, seed {seed}</source>
   <translation>由 nnstudio 生成，随机种子 {seed}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>{model}: {data}</source>
   <translation>{model}：{data}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Table {number}. {title}</source>
   <translation>表 {number}　{title}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Figure {number}. {title}</source>
   <translation>图 {number}　{title}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Size: {size}.</source>
   <translation>规模：{size}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>{reason} Epochs: {epochs}. At the end: {state}.</source>
   <translation>{reason}轮数：{epochs}。结束时：{state}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The mean of each input, or its most frequent label.</source>
   <translation>各输入的平均值，或其最常见的标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Clusters</source>
   <translation>聚类</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>A row for each cluster, a column for each value of “{column}”.</source>
   <translation>每行是一个簇，每列是“{column}”的一个取值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Agreement</source>
   <translation>一致性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Zones, with their shares of the area</source>
   <translation>各分区及其面积占比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Areas</source>
   <translation>面积</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Forecast of {name}</source>
   <translation>{name} 的预报</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The Predict tab has them all.</source>
   <translation>全部内容见“预测”页。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Training was paused before its end, so the result has not been checked.</source>
   <translation>训练在结束前暂停，因此结果未经检查。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The checks raised no warning.</source>
   <translation>各项检查均未发现问题。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The weights act on scaled values, so they give the network's predictions only with this scaling.</source>
   <translation>权值作用于归一化后的值，因此必须配合这里的归一化才能得到网络的预测结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Nothing is scaled: the weights act on the values as they are.</source>
   <translation>未做归一化：权值直接作用于原始值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The network reads and predicts {name}. The equation undoes that.</source>
   <translation>网络读取并预测的是 {name}，公式中已将其还原。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The first {shown} of {count} weight tables are shown. Export the weights to have them all.</source>
   <translation>共 {count} 个权值表，显示前 {shown} 个。导出权值即可得到全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>line</source>
   <translation>行号</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The test rows</source>
   <translation>测试集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The training rows</source>
   <translation>训练集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The Results tab has them all.</source>
   <translation>全部内容见“结果”页。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{file} has {rows} {rows:row|rows}, and the imported network predicts {count}.</source>
   <translation>{file} 有 {rows} 个样本，导入的网络对其中 {count} 个给出了预测结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{count} for training</source>
   <translation>{count} 个用于训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{count} for validation</source>
   <translation>{count} 个用于验证</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{count} for testing</source>
   <translation>{count} 个用于测试</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>of which {count} were first held out for testing</source>
   <translation>其中 {count} 个先留作测试</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>and the latest are tested by learning from the earlier ones alone</source>
   <translation>其中最近的样本由只学过更早样本的网络来测试</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>and they are tested by {folds}-fold cross-validation</source>
   <translation>并以 {folds} 折交叉验证进行测试</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{file} has {rows} {rows:row|rows}: {parts}.</source>
   <translation>{file} 有 {rows} 个样本：{parts}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{first} to {last} ({count})</source>
   <translation>{first} 至 {last}（{count}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>In a formula</source>
   <translation>用于公式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Not given to the network: {names}.</source>
   <translation>未提供给网络：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Columns</source>
   <translation>数据列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Role</source>
   <translation>用途</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Holds</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Empty cells</source>
   <translation>空单元格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>“{name}” is computed as {formula}</source>
   <translation>“{name}”按 {formula} 算出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Each label of {names} has an input of its own.</source>
   <translation>{names} 的每种标签各对应一个输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Input scaling</source>
   <translation>输入归一化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{what}: {method}.</source>
   <translation>{what}：{method}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{names} typed; the rest: {start}</source>
   <translation>{names} 为手动输入；其余：{start}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>The same data, settings and seed give the same result.</source>
   <translation>数据、设置和随机种子相同，结果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Nothing of the network or its training was set. {rest}</source>
   <translation>未设置网络或训练的任何一项。{rest}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Setting</source>
   <translation>设置项</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Name in scripts</source>
   <translation>脚本中的名称</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Settings were changed during training. These are the last; the project has them all.</source>
   <translation>训练期间更改过设置。这里是最后的设置；项目中保存了全部记录。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>gain</source>
   <translation>增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>scaled = (raw − offset) × gain</source>
   <translation>归一化值 = (原始值 − 偏移量) × 增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>scale</source>
   <translation>比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>prediction = output × scale + offset</source>
   <translation>预测结果 = 输出 × 比例 + 偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>offset</source>
   <translation>偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Each row of inputs is divided by its length.</source>
   <translation>每个样本的输入向量都除以其长度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/small_network.py" />
   <source>This is the equation of the small network that was trained beside the committee, so its predictions are not the committee's. For those, export the workbook or code.</source>
   <translation>这是与集成一同训练的小网络的方程，其预测结果与集成不同。如需集成的预测结果，请导出工作簿或代码。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/small_network.py" />
   <source>{score} on the test rows: {small} for the small network, {committee} for the committee.</source>
   <translation>测试集上的{score}：小网络为 {small}，集成为 {committee}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/small_network.py" />
   <source>No rows have been tested, so neither has a test score.</source>
   <translation>没有经过测试的样本，因此两者都没有测试得分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/tables.py" />
   <source>{model} does not sort rows into clusters.</source>
   <translation>{model} 不对各样本做聚类。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/tables.py" />
   <source>There are no labels to compare the clusters with. Name their column with label=NAME.</source>
   <translation>没有可与聚类结果比较的标签。请用 label=NAME 指定标签列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/tables.py" />
   <source>There is no map: it needs clusters or predictions at places that enclose an area. Name the two columns with coordinates=EAST,NORTH.</source>
   <translation>没有地图：需要在能围成一片区域的若干地点上有聚类或预测结果。请用 coordinates=EAST,NORTH 指定两个坐标列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/transforms.py" />
   <source>This is the network alone, one step ahead. The studio's forecasts average it with exponential smoothing, which is left out here.</source>
   <translation>这里只有网络本身的单步预测。软件给出的预报还与指数平滑做了加权平均，此处不含该部分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Folders</source>
   <translation>文件夹</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Save your work first?</source>
   <translation>要先保存吗？</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Your settings and the trained network are lost if you don't.</source>
   <translation>如果不保存，您的设置和训练好的网络将会丢失。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Don't save</source>
   <translation>不保存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Another window or program has saved it. Keep both saves your work beside it, as {file}.</source>
   <translation>另一个窗口或程序保存过它。选择“两者都保留”，会把您的工作另存为同一文件夹中的 {file}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Keep both</source>
   <translation>两者都保留</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Overwrite</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Copy the picture</source>
   <translation>复制图片</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save as PNG…</source>
   <translation>另存为 PNG…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save as PDF…</source>
   <translation>另存为 PDF…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save the numbers…</source>
   <translation>保存数据…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Copy or save</source>
   <translation>复制或保存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save the figure</source>
   <translation>保存图形</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Fix the problem shown on the left, and the network appears here.</source>
   <translation>解决左侧显示的问题后，网络就会出现在这里。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Getting the network ready. The very first time, this takes a few seconds.</source>
   <translation>正在准备网络。首次使用需要几秒钟。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Training. This fills in when it ends, or when you pause.</source>
   <translation>正在训练。训练结束或暂停后，这里就会显示。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Press Train first.</source>
   <translation>请先按“训练”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/notices.py" />
   <source>Dismiss</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Taylor diagram</source>
   <translation>泰勒图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Save as CSV…</source>
   <translation>另存为 CSV…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Run again</source>
   <translation>重新运行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Seeds</source>
   <translation>种子个数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Each seed splits the rows into folds afresh. More seeds can tell closer methods apart.</source>
   <translation>每个随机种子都重新划分各折。种子越多，越能区分相近的方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Runs finished</source>
   <translation>已完成的试验</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Compare settings</source>
   <translation>参数对比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>The settings or the data have changed since this comparison. Run it again to update it.</source>
   <translation>这次对比实验之后，设置或数据已有改动。请重新运行以更新结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Getting ready…</source>
   <translation>正在准备…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>{done} of {count} {count:run|runs}</source>
   <translation>已运行 {done}/{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Stopped at {done} of {count}</source>
   <translation>停止于 {done}/{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Show the table</source>
   <translation>显示表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>A method appears once all its folds are tested.</source>
   <translation>一种方法的各折都测试完后，就会显示在这里。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Save the table</source>
   <translation>保存表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>On</source>
   <translation>开</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Off</source>
   <translation>关</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Setting to vary</source>
   <translation>要改变的设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Values to compare</source>
   <translation>要对比的取值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>All or none</source>
   <translation>全选或全不选</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Put commas between the values.</source>
   <translation>各方案之间用逗号分隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Join the layers or items of one value with a hyphen: 8-4.</source>
   <translation>同一方案的各层或各项用连字符连接：8-4。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Tunes and tests four networks, SVR, a random forest and boosting on the same folds.</source>
   <translation>在相同的各折上，对四种网络、SVR、随机森林和梯度提升树调参并测试。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Compare methods</source>
   <translation>多模型对比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Vary</source>
   <translation>改变</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>and</source>
   <translation>以及</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>+ Add a setting</source>
   <translation>+ 添加设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Values…</source>
   <translation>对比方案…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>How many times each configuration runs. One seed gives them all the same rows and the same initial weights.</source>
   <translation>每个方案做多少次试验。同一个种子下，各方案使用相同的样本和相同的初始条件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Run trials</source>
   <translation>对比实验</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>By epoch</source>
   <translation>按轮数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>By time</source>
   <translation>按时间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Show by time</source>
   <translation>按时间显示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Show by epoch</source>
   <translation>按轮数显示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Run to adopt</source>
   <translation>要采用的试验</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>This configuration's runs, the lowest first.</source>
   <translation>此方案的各次试验，误差最低的在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Adopt</source>
   <translation>采用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Take this run's settings, seed and trained weights. Undo brings yours back.</source>
   <translation>采用这次试验的设置、种子和训练好的权值。撤销即可恢复原来的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>This lesson compares a setting that its network does not have.</source>
   <translation>本课要对比的设置在其网络中不存在。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Both rows vary the same setting. Choose another for one of them.</source>
   <translation>两处改变的是同一项设置。请为其中之一另选一项。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Choose what to vary and press Run trials. Each configuration trains with the same seeds, on all cores.</source>
   <translation>选择要改变的设置，然后按“对比实验”。各方案的初始条件相同，用所有核心训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>This model has no setting to compare.</source>
   <translation>此模型没有可供对比的设置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Seed {seed}: {score}</source>
   <translation>种子 {seed}：{score}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>{name} (in use)</source>
   <translation>{name}（使用中）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/table.py" />
   <source>Ranking</source>
   <translation>排名</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Start page</source>
   <translation>起始页</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open the clipboard</source>
   <translation>打开剪贴板内容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open a folder of images…</source>
   <translation>打开图像文件夹…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open an image with its mask…</source>
   <translation>打开图像及其掩膜…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Make a data set…</source>
   <translation>生成数据集…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Make patterns…</source>
   <translation>创建样本图案…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Import a network…</source>
   <translation>导入网络…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Report…</source>
   <translation>报告…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Report</source>
   <translation>报告</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>&amp;Train</source>
   <translation>训练(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Train</source>
   <translation>训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Step</source>
   <translation>单步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Back</source>
   <translation>后退</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Next epoch</source>
   <translation>下一轮</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Previous epoch</source>
   <translation>上一轮</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Step by</source>
   <translation>步进单位</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Clear the earlier curves</source>
   <translation>清除先前的曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Pause</source>
   <translation>暂停</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Undo: {change}</source>
   <translation>撤销：{change}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Redo: {change}</source>
   <translation>重做：{change}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Working</source>
   <translation>正在处理</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Saved {file}</source>
   <translation>已保存 {file}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Seed {seed}</source>
   <translation>种子 {seed}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>not saved</source>
   <translation>未保存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>saved</source>
   <translation>已保存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Training, {moment}</source>
   <translation>正在训练，{moment}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Ready</source>
   <translation>就绪</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Showing {moment}</source>
   <translation>当前显示{moment}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>The result is {moment}.</source>
   <translation>结果取自{moment}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Full speed</source>
   <translation>全速</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>{count} {count:step|steps} a second</source>
   <translation>每秒 {count} 步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>How far Step and Back move.</source>
   <translation>“单步”和“后退”每次走多远。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Timeline</source>
   <translation>时间轴</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Drag to any earlier moment of the run.</source>
   <translation>拖动即可回到训练中的任一时刻。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Epoch {now} of {last}</source>
   <translation>第 {now}/{last} 轮</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Phase {now} of {last}</source>
   <translation>第 {now}/{last} 阶段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Round {now} of {last}</source>
   <translation>回合 {now}/{last}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Generation {now}</source>
   <translation>第 {now} 代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Epoch {now}</source>
   <translation>第 {now} 轮</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Step {now} of {last}</source>
   <translation>第 {now}/{last} 步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>The selected column</source>
   <translation>选中的列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Histogram</source>
   <translation>频数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>With the target</source>
   <translation>与目标的关系</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Row by row</source>
   <translation>按样本顺序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Plot</source>
   <translation>图形</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Summarising…</source>
   <translation>正在统计…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Column name</source>
   <translation>列名</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Functions: {names}</source>
   <translation>函数：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>OK</source>
   <translation>确定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Use column names, + - * / ^, sqrt(x), ln(x), if(x &gt; 0, x, 0), soil = "clay", or lag(x, 1).</source>
   <translation>可使用列名、+ - * / ^、sqrt(x)、ln(x)、if(x &gt; 0, x, 0)、soil = "clay" 或 lag(x, 1)。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>At character {place}: {fault}</source>
   <translation>第 {place} 个字符处：{fault}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Change a column</source>
   <translation>修改列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Add a column</source>
   <translation>添加列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>For rows that are steps in time, the earliest first. The network then reads the inputs and the target in the rows before, and predicts the next. Delays, under More settings, takes any others.</source>
   <translation>用于按时间先后排列的样本。网络读取先前各步的输入和目标，预测下一步。其他取法可在“更多设置”的“延迟”中指定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>Predict from</source>
   <translation>预测依据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>the last row</source>
   <translation>前一步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>the same row</source>
   <translation>当前样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>the last {count} rows</source>
   <translation>最近 {count} 步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>delays {delays}</source>
   <translation>延迟 {delays}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>First row</source>
   <translation>第一行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Names</source>
   <translation>列名</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Data</source>
   <translation>数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Samples in</source>
   <translation>样本位于</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Each row</source>
   <translation>各行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Each column</source>
   <translation>各列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Dates</source>
   <translation>日期</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Day first</source>
   <translation>日在前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Month first</source>
   <translation>月在前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>How to read a date such as 01/02/2024.</source>
   <translation>如何理解 01/02/2024 这样的日期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Shades</source>
   <translation>色彩</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Colour</source>
   <translation>彩色</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Grey</source>
   <translation>灰度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>The square of pixels from which the middle one is classified.</source>
   <translation>用来对中心像素分类的正方形区域。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Pixels taken</source>
   <translation>取样像素数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Cells</source>
   <translation>单元格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>A range such as A3:G27.</source>
   <translation>区域，例如 A3:G27。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Image size</source>
   <translation>图像大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Width and height in pixels, such as 16x16.</source>
   <translation>以像素计的宽和高，例如 16x16。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Variables</source>
   <translation>变量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/tab.py" />
   <source>Tick the inputs and the target, then Train</source>
   <translation>勾选输入和目标，然后按“训练”</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/tab.py" />
   <source>{rows:,} {rows:row|rows}, {columns:,} {columns:column|columns}</source>
   <translation>{rows:,} 行，{columns:,} 列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>The clipboard holds no cells that can be pasted.</source>
   <translation>剪贴板中没有可粘贴的单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>The table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>The table changed meanwhile, so “{edit}” was not done.</source>
   <translation>表格在此期间已改变，因此未执行“{edit}”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Edit a cell</source>
   <translation>编辑单元格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Add a row</source>
   <translation>添加一行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Every row is selected, and a table needs at least one.</source>
   <translation>选中了所有的行，而表格至少要保留一行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Delete rows</source>
   <translation>删除行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Delete a column</source>
   <translation>删除列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Treat as numbers</source>
   <translation>当作数值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Treat as labels</source>
   <translation>当作标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Empty the cells</source>
   <translation>清空单元格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Paste</source>
   <translation>粘贴</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Copying…</source>
   <translation>正在复制…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Only the first {count:,} of these {all:,} rows are selected.</source>
   <translation>共 {all:,} 行，只选中了前 {count:,} 行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Delete the selected rows</source>
   <translation>删除选中的行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Edit</source>
   <translation>编辑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>New column…</source>
   <translation>新建列…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Compute a column from others, by a formula.</source>
   <translation>用公式由其他列算出新的一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Change the formula or name of “{column}”…</source>
   <translation>修改“{column}”的公式或名称…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Rename “{column}”…</source>
   <translation>重命名“{column}”…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Treat “{column}” as numbers</source>
   <translation>把“{column}”当作数值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Treat “{column}” as labels</source>
   <translation>把“{column}”当作标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Delete the column “{column}”</source>
   <translation>删除“{column}”列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>{file} is where the table came from. Choose another name.</source>
   <translation>{file} 是表格的来源文件。请换一个名称。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Saving {file}…</source>
   <translation>正在保存 {file}…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>Converted columns</source>
   <translation>已转换的列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>{first}–{last} of {count}</source>
   <translation>第 {first}–{last}，共 {count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>By column</source>
   <translation>按列设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>as it is</source>
   <translation>保持原样</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>Pick a rule, or type one number for a threshold or several for bands.</source>
   <translation>选择一条规则，或输入一个数作为阈值、多个数作为分段点。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>Bits of {column}</source>
   <translation>{column} 的二值化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>Try a committee</source>
   <translation>尝试网络集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>It is weighed against the small network below. Set any value to train one network.</source>
   <translation>它将与下面的小网络对比。设置任一项即只训练单个网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>One network is trained.</source>
   <translation>只训练单个网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>One network, as you set it. Ticking makes it all automatic again.</source>
   <translation>按您的设置训练单个网络。勾选后全部恢复为自动。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/cost_editor.py" />
   <source>Cost of missing {label}</source>
   <translation>漏报 {label} 的代价</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/cost_editor.py" />
   <source>For class labels only</source>
   <translation>仅适用于类别标签</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/describing_editors.py" />
   <source>East</source>
   <translation>东向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/describing_editors.py" />
   <source>North</source>
   <translation>北向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Search, by toolbox name too</source>
   <translation>搜索，也可用工具箱函数名</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>3  Training</source>
   <translation>3  训练</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>1  Data</source>
   <translation>1  数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>2  Network</source>
   <translation>2  网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Grey values were chosen for you.</source>
   <translation>灰色的值是自动选择的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Show all settings</source>
   <translation>显示全部设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Show only the lesson's settings</source>
   <translation>只显示本课的设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>{file} · {rows} {rows:row|rows}</source>
   <translation>{file} · {rows} 个样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Some weights are set or frozen by hand.</source>
   <translation>有些权值已手动设置或冻结。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/form.py" />
   <source>More settings</source>
   <translation>更多设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Hidden {n}</source>
   <translation>隐含层 {n}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Output layer</source>
   <translation>输出层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Transfer function of {layer}</source>
   <translation>{layer} 的传递函数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Remove this layer</source>
   <translation>删除此层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Remove {layer}</source>
   <translation>删除 {layer}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>+ Add layer</source>
   <translation>+ 添加一层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/role_editors.py" />
   <source>{count} {count:column|columns}</source>
   <translation>{count} 列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/role_editors.py" />
   <source>Choose a column</source>
   <translation>选择一列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/role_editors.py" />
   <source>{column} ({count} {count:class|classes})</source>
   <translation>{column}（{count} 类）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/autosave.py" />
   <source>Autosave cannot write to {folder}, so a crash would lose unsaved work. Save works as usual.</source>
   <translation>自动保存无法写入 {folder}，因此程序崩溃时未保存的工作会丢失。手动保存不受影响。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/export_preview.py" />
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/exporting.py" />
   <source>There is no trained network to export yet. Train it, or pause it.</source>
   <translation>还没有训练好的网络可供导出。请先训练，或暂停训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/exporting.py" />
   <source>Preparing the preview…</source>
   <translation>正在准备预览…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/exporting.py" />
   <source>There is no trained network to report on yet. Train it, or pause it.</source>
   <translation>还没有训练好的网络可供生成报告。请先训练，或暂停训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/generator.py" />
   <source>Make a data set</source>
   <translation>生成数据集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/generator.py" />
   <source>Points</source>
   <translation>点数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/generator.py" />
   <source>Use these data</source>
   <translation>使用这些数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>The weights, one row for each unit</source>
   <translation>权值，每个神经元一行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>The biases, if there are any</source>
   <translation>偏置（如果有）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Import a network</source>
   <translation>导入网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Add data to score it on (optional)…</source>
   <translation>添加用于评价的数据（可选）…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Tables</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Import a weight file or a MATLAB network…</source>
   <translation>导入权值文件或 MATLAB 网络…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Networks</source>
   <translation>网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Layers</source>
   <translation>层数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Layer {number}</source>
   <translation>第 {number} 层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>If it was scaled to [−1, 1]: a row of minimum and maximum for each column</source>
   <translation>若曾归一化到 [−1, 1]：每个变量一行，写出最小值和最大值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Input range</source>
   <translation>输入范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Target range</source>
   <translation>目标范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Or paste its matrices. Layers, counting the output:</source>
   <translation>或粘贴其矩阵。层数（含输出层）：</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Import these matrices</source>
   <translation>导入这些矩阵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Pasted network</source>
   <translation>粘贴的网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>An image with its mask</source>
   <translation>图像及其掩膜</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>A photograph or a satellite image</source>
   <translation>照片或卫星图像</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>The same size, with a flat colour for each class</source>
   <translation>大小相同，每个类别涂一种纯色</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Choose the image…</source>
   <translation>选择图像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Choose the mask…</source>
   <translation>选择掩膜…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>A network learns each pixel's class from the pixels around it, and then maps other images.</source>
   <translation>网络根据周围的像素学习每个像素的类别，之后即可为其他图像生成分类图。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Images</source>
   <translation>图像</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Opening {file}…</source>
   <translation>正在打开 {file}…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>The classes are: {names}.</source>
   <translation>类别有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Tables, images and projects</source>
   <translation>表格、图像和项目</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Open a folder with a subfolder of images for each class</source>
   <translation>打开文件夹，其中每个类别各有一个图像子文件夹</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>clipboard</source>
   <translation>剪贴板</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>The clipboard holds no table. Copy some cells first.</source>
   <translation>剪贴板中没有表格。请先复制一些单元格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Read the file again</source>
   <translation>重新读取文件</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Save the project</source>
   <translation>保存项目</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>{file} has changed since this window opened or saved it.</source>
   <translation>自本窗口打开或保存以来，{file} 已被修改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Hand out the lesson</source>
   <translation>分发课程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Make patterns</source>
   <translation>创建样本图案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Blank grids</source>
   <translation>空白网格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Typed characters</source>
   <translation>输入的字符</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Characters</source>
   <translation>字符</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Letters, digits or Chinese characters. Each becomes a pattern.</source>
   <translation>字母、数字或汉字。每个字符成为一个样本图案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose images…</source>
   <translation>选择图像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Files</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Cells across</source>
   <translation>横向格数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Cells down</source>
   <translation>纵向格数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Use these patterns</source>
   <translation>使用这些图案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose some images.</source>
   <translation>请选择一些图像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Type some characters.</source>
   <translation>请输入一些字符。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose images</source>
   <translation>选择图像</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose at most {most} images.</source>
   <translation>最多可选择 {most} 幅图像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Reading images…</source>
   <translation>正在读取图像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_sources.py" />
   <source>No font on this computer has the character “{character}”.</source>
   <translation>此计算机上的字体都没有字符“{character}”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_sources.py" />
   <source>{file} could not be read as an image ({reason}).</source>
   <translation>无法把 {file} 作为图像读取（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/recording.py" />
   <source>Recording {file}…</source>
   <translation>正在录制 {file}…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Choose variables</source>
   <translation>选择变量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Tick the inputs first, and the target last.</source>
   <translation>先勾选输入，最后勾选目标。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Read these</source>
   <translation>读取所选</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Inputs: {inputs}. Target: {target}.</source>
   <translation>输入：{inputs}。目标：{target}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Help</source>
   <translation>帮助</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Contents</source>
   <translation>目录</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Page</source>
   <translation>页面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Previous page</source>
   <translation>上一页</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>No page has all of these words.</source>
   <translation>没有同时包含这些词的页面。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Getting started</source>
   <translation>入门</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Manual (in English)</source>
   <translation>手册（英文）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Models (in English)</source>
   <translation>模型（英文）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Every model</source>
   <translation>所有模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>How it works</source>
   <translation>工作原理</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Settings of every model</source>
   <translation>各模型通用的设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Takes: {allowed}.</source>
   <translation>可取的值：{allowed}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Default: {value}.</source>
   <translation>默认值：{value}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>It can change while training runs.</source>
   <translation>训练过程中也可以更改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/language.py" />
   <source>Follow the system's language</source>
   <translation>跟随系统语言</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/capture.py" />
   <source>A button can change settings, but not the table. Undo the table's changes, or press “Start from here”.</source>
   <translation>按钮可以更改设置，但不能更改表格。请撤销对表格的更改，或按“以此为起点”。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/capture.py" />
   <source>Fix the problem shown on the left first.</source>
   <translation>请先解决左侧显示的问题。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Hand out…</source>
   <translation>分发…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Save one file that opens as this lesson, at its start.</source>
   <translation>保存为一个文件，打开后就是这节课的起点。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Done</source>
   <translation>完成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Question</source>
   <translation>问题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>What to notice</source>
   <translation>观察要点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>+ Add a thing to try</source>
   <translation>+ 添加一项尝试</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Start from here</source>
   <translation>以此为起点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>First bring the window to what its button should show: change settings, train or step, and open a tab.</source>
   <translation>先把窗口调到该按钮应当显示的样子：更改设置、训练或单步执行，并打开某一页。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>The lesson opens with the present data, settings, views and speed, untrained.</source>
   <translation>课程打开时使用当前的数据、设置、视图和速度，且尚未训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Tick the settings that students see. With none ticked, they see all.</source>
   <translation>勾选学生能看到的设置。都不勾选则全部显示。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Things to try</source>
   <translation>试一试</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>The start</source>
   <translation>起点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Controls</source>
   <translation>可调的设置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Sets {setting} to {value}.</source>
   <translation>把 {setting} 设为 {value}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Shows the {tab} tab.</source>
   <translation>显示“{tab}”页。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>What to do, and what will happen</source>
   <translation>要做什么，会发生什么</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>The button's label</source>
   <translation>按钮上的文字</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Only show</source>
   <translation>只显示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Take phases</source>
   <translation>按阶段前进</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Take steps</source>
   <translation>按步前进</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Take epochs</source>
   <translation>按轮前进</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>What the button does</source>
   <translation>按钮的作用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>How many</source>
   <translation>次数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Open “This step”</source>
   <translation>打开“本步计算”</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Try it</source>
   <translation>试运行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Move up</source>
   <translation>上移</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Move down</source>
   <translation>下移</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Delete</source>
   <translation>删除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Capture again</source>
   <translation>重新捕获</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Make this button lead to what the window shows now.</source>
   <translation>让此按钮重现窗口当前显示的内容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Button</source>
   <translation>按钮</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Action</source>
   <translation>动作</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/panel.py" />
   <source>Turn this project into a lesson: a question, and buttons that show the answer.</source>
   <translation>把此项目变成一节课：一个问题，再加几个揭示答案的按钮。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/panel.py" />
   <source>Write a lesson</source>
   <translation>编写课程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/panel.py" />
   <source>Next lesson</source>
   <translation>下一课</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/player.py" />
   <source>This lesson keeps the weights of a network that has not been trained.</source>
   <translation>本课要保留权值，但网络尚未训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/player.py" />
   <source>This lesson presses a button that its network does not have.</source>
   <translation>本课要按的按钮在其网络中不存在。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Find the best inputs</source>
   <translation>寻找最优输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Click a point of the front, or choose it here. The first one shown is a compromise.</source>
   <translation>单击前沿上的点，或在此选择。最先显示的是折中解。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Point</source>
   <translation>点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Searching…</source>
   <translation>正在搜索…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Choose an aim, and press Search. Two aims give a Pareto front.</source>
   <translation>选择优化目标，然后按“搜索”。两个目标会得到帕累托前沿。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Save the best inputs</source>
   <translation>保存最优输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Maximise</source>
   <translation>最大化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Minimise</source>
   <translation>最小化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Reach</source>
   <translation>达到</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>No second aim</source>
   <translation>无第二目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Aim</source>
   <translation>优化目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Choose a column, or type a formula such as 2*a + b.</source>
   <translation>选择一列，或输入公式，如 2*a + b。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Column or formula</source>
   <translation>列或公式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Any number</source>
   <translation>连续取值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Whole numbers</source>
   <translation>整数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Fix</source>
   <translation>固定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Any</source>
   <translation>不限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Lowest {name}</source>
   <translation>{name} 的下限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Highest {name}</source>
   <translation>{name} 的上限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Fixed {name}</source>
   <translation>{name} 的固定值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>One on each line, such as a + b &lt;= 1. They may name inputs and predictions.</source>
   <translation>每行一个，如 a + b &lt;= 1。可以使用输入和预测结果的列名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Constraints</source>
   <translation>约束条件</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Stay near the data</source>
   <translation>限制在数据附近</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Aims</source>
   <translation>优化目标</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Inputs and their bounds</source>
   <translation>输入及其上下限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Band</source>
   <translation>预报区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>No band</source>
   <translation>无区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Steps ahead</source>
   <translation>预报步数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Back-testing for the band…</source>
   <translation>正在回测以确定区间…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Forecasting…</source>
   <translation>正在预报…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>There is no forecast. The reason is below.</source>
   <translation>无法预报，原因见下方。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Save the forecast</source>
   <translation>保存预报</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>New rows</source>
   <translation>新数据</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Map an image</source>
   <translation>生成分类图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>The map</source>
   <translation>分类图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Choose an image like the one used for training.</source>
   <translation>请选择一幅与训练图像类似的图像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Pixel size</source>
   <translation>像素大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>A pixel's side on the ground, to give the areas in square kilometres.</source>
   <translation>像素在地面上的边长，用于以平方千米给出面积。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Unknown</source>
   <translation>未知</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Choose an image…</source>
   <translation>选择图像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Mapping {file}…</source>
   <translation>正在为 {file} 生成分类图…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Pixels</source>
   <translation>像素数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Save the map</source>
   <translation>保存分类图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>No file could be predicted.</source>
   <translation>没有可以预测的文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Scenarios</source>
   <translation>情景对比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Compare with another file…</source>
   <translation>与另一个文件对比…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Clear</source>
   <translation>清除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Forget these files, and type rows.</source>
   <translation>清除这些文件，改为输入样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Predicting…</source>
   <translation>正在预测…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/spread_card.py" />
   <source>The predictions of each restart</source>
   <translation>各次重启的预测结果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/spread_card.py" />
   <source>Row {row} · {summary}</source>
   <translation>样本 {row} · {summary}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Rows to predict</source>
   <translation>要预测的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>the typed rows</source>
   <translation>输入的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Predict a file…</source>
   <translation>批量预测文件…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Map an image…</source>
   <translation>生成分类图…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Find the best inputs…</source>
   <translation>寻找最优输入…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Give each prediction a range that holds this share of new values.</source>
   <translation>为每个预测结果给出一个范围，它能按此比例覆盖新数据。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Interval</source>
   <translation>预测区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>No interval</source>
   <translation>无预测区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Type or paste new rows</source>
   <translation>输入或粘贴新的样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Predict a file</source>
   <translation>批量预测文件</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Images and tables</source>
   <translation>图像和表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Predictions for {file}</source>
   <translation>{file} 的预测结果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Type a row above, or choose a file.</source>
   <translation>请在上方输入一个样本，或选择文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Save the predictions</source>
   <translation>保存预测结果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Run</source>
   <translation>运行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Views</source>
   <translation>视图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Leave</source>
   <translation>退出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Leave (Esc)</source>
   <translation>退出（Esc）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Blank screen</source>
   <translation>黑屏</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Varying the inputs…</source>
   <translation>正在分析各输入…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Cancelled. Choose from the list to start again.</source>
   <translation>已取消。在列表中再选一次即可重新开始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Measure of importance</source>
   <translation>重要性的度量方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Shuffling each input…</source>
   <translation>正在逐个打乱输入…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Partial dependence</source>
   <translation>部分依赖图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Second input</source>
   <translation>第二个输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>No second input</source>
   <translation>无第二个输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Figure</source>
   <translation>图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Scatter plot</source>
   <translation>散点图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Regression panels</source>
   <translation>回归图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>By sample</source>
   <translation>逐样本对比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Error histogram</source>
   <translation>误差直方图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/input_pages.py" />
   <source>Response curve</source>
   <translation>响应曲线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/input_pages.py" />
   <source>Put each input back at its median, or its most frequent label.</source>
   <translation>把各输入恢复为其中位数或最常见的标签。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/input_pages.py" />
   <source>Inputs that matter less stay at their usual values.</source>
   <translation>不太重要的输入保持其通常的取值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/intervals_page.py" />
   <source>Intervals</source>
   <translation>区间</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/intervals_page.py" />
   <source>Calibrating…</source>
   <translation>正在校准…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>Each cluster's means: blue is above the whole table's, orange below. Click to select its rows.</source>
   <translation>各簇的平均值：蓝色高于全表平均，橙色低于全表平均。单击可选中该簇的样本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>km²</source>
   <translation>km²</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>Area</source>
   <translation>面积</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>Each zone's share of the area that the rows enclose.</source>
   <translation>各分区在数据点所围区域中的面积占比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>ROC</source>
   <translation>ROC</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Search hidden sizes</source>
   <translation>搜索隐含层规模</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Compare smaller and larger networks in the Compare tab.</source>
   <translation>在“比较”页中对比更小和更大的网络。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Confusion</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Over time</source>
   <translation>过程线</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Fit</source>
   <translation>拟合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Dependence</source>
   <translation>部分依赖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>What if</source>
   <translation>假设分析</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Pulse</source>
   <translation>脉冲响应</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Zone map</source>
   <translation>分区图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>There is no map: it needs predictions at places that enclose an area.</source>
   <translation>没有地图：需要在能围成一片区域的若干地点上有预测结果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/time_pages.py" />
   <source>Test period only</source>
   <translation>只看测试期</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/time_pages.py" />
   <source>Sending a pulse through each input…</source>
   <translation>正在计算各输入的脉冲响应…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/time_pages.py" />
   <source>All inputs</source>
   <translation>全部输入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/authoring.py" />
   <source>Edit the lesson</source>
   <translation>编辑课程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/authoring.py" />
   <source>Button {number} would not work from this start. Delete it first. {reason}</source>
   <translation>从这个起点出发，按钮 {number} 将无法使用。请先删除它。{reason}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/frame.py" />
   <source>Committee of {members}</source>
   <translation>集成：{members}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/frame.py" />
   <source>Trying a committee of {members}</source>
   <translation>正在尝试集成：{members}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/frame.py" />
   <source>One small network, then a committee</source>
   <translation>先训练单个小网络，再训练集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/session.py" />
   <source>Adopt {name}, seed {seed}</source>
   <translation>采用 {name}，种子 {seed}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/shortcut.py" />
   <source>The program {name} was not found. Install nnstudio again.</source>
   <translation>找不到程序 {name}。请重新安装 nnstudio。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/shortcut.py" />
   <source>The menu entry could not be changed ({reason}).</source>
   <translation>无法更改菜单项（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Open a file…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Back to my work</source>
   <translation>返回当前工作</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Drop your data here</source>
   <translation>把数据拖放到这里</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>CSV, Excel, .mat, images or a project</source>
   <translation>CSV、Excel、.mat、图像或项目</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>or paste cells with {keys}</source>
   <translation>或按 {keys} 粘贴单元格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Design a classical neural network, and watch it learn.</source>
   <translation>设计一个经典神经网络，看它如何学习。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Search the lessons</source>
   <translation>搜索课程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Topic</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>All topics</source>
   <translation>全部主题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>No lesson matches.</source>
   <translation>没有匹配的课程。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Or start from a lesson</source>
   <translation>或从一节课开始</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Recent</source>
   <translation>最近使用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>The studio closed before this work was saved.</source>
   <translation>软件关闭时，这项工作尚未保存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>Discard</source>
   <translation>放弃</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>Discard for good</source>
   <translation>永久放弃</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/member_bar.py" />
   <source>The prediction is the sum of each member's output times its share.</source>
   <translation>预测结果是各成员的输出乘以其份额之和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Copy text</source>
   <translation>复制文本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Copy LaTeX</source>
   <translation>复制 LaTeX</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Square brackets gather the remaining terms.</source>
   <translation>方括号内是其余各项之和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>The inputs appear here as the network gets them, after scaling.</source>
   <translation>这里显示归一化之后、网络实际得到的输入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Pause, or lower the speed, to see the arithmetic of each step.</source>
   <translation>暂停或降低速度，即可看到每一步的计算过程。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Press Step to see the arithmetic of one step, with its real numbers.</source>
   <translation>按“单步”，即可看到一步的计算过程及实际数值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/tab.py" />
   <source>Choose what to watch under Views.</source>
   <translation>请在“视图”中选择要观察的内容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/tab.py" />
   <source>Back to all the views</source>
   <translation>返回全部视图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/tab.py" />
   <source>Fill the window</source>
   <translation>充满窗口</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Select rows</source>
   <translation>选择样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Move points</source>
   <translation>移动点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Erase points</source>
   <translation>擦除点</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Record as GIF…</source>
   <translation>录制为 GIF…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>What the mouse does to the points. Edits change the table.</source>
   <translation>鼠标对点执行的操作。编辑会改变表格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Draw {what}</source>
   <translation>绘制：{what}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Type a number.</source>
   <translation>请输入数字。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Let it learn</source>
   <translation>恢复学习</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Freeze</source>
   <translation>冻结</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Cut</source>
   <translation>剪断</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Remove the layer</source>
   <translation>删除该层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Input scaling: (raw − offset) × gain</source>
   <translation>输入归一化：(原始值 − 偏移量) × 增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Target scaling: (raw − offset) × gain</source>
   <translation>目标归一化：(原始值 − 偏移量) × 增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>One row for each unit. Double-click a weight to change it. Grey ones are frozen.</source>
   <translation>每个神经元一行。双击权值即可修改。灰色的已冻结。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>One row for each unit.</source>
   <translation>每个神经元一行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Make these the initial weights, to train them further on other rows.</source>
   <translation>把这些权值设为初始权值，以便用其他的样本继续训练。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Start from these</source>
   <translation>设为初始权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Set {weight}</source>
   <translation>设置 {weight}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>A weight must be a number, and “{text}” is not.</source>
   <translation>权值必须是数字，而“{text}”不是。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Select some weights in the tables first.</source>
   <translation>请先在表格中选择一些权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/widgets/fields.py" />
   <source>Choices</source>
   <translation>选项</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Present</source>
   <translation>演示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Follow the system's theme</source>
   <translation>跟随系统主题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Light theme</source>
   <translation>浅色主题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Dark theme</source>
   <translation>深色主题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Help on this page</source>
   <translation>本页帮助</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Guide</source>
   <translation>指南</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>About nnstudio</source>
   <translation>关于 nnstudio</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Record as GIF</source>
   <translation>录制为 GIF</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>The network changed meanwhile. Record it again.</source>
   <translation>网络在此期间已改变。请重新录制。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>A simulator of the classical neural networks. It never uses the network.</source>
   <translation>经典神经网络的仿真软件。它从不联网。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/workbench.py" />
   <source>Explanations</source>
   <translation>讲解</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/workbench.py" />
   <source>Lesson</source>
   <translation>课程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/workbench.py" />
   <source>This step</source>
   <translation>本步计算</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/__init__.py" />
   <source>A network is imported from one of these: {kinds}.</source>
   <translation>可以从以下类型的文件导入网络：{kinds}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/__init__.py" />
   <source>{file} is damaged, or holds no weights that can be read.</source>
   <translation>{file} 已损坏，或其中没有可读取的权值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>The transfer function {name} cannot be imported. These can: {names}.</source>
   <translation>无法导入传递函数 {name}。可以导入的有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>{file} has weights or scaling that are not finite numbers.</source>
   <translation>{file} 的权值或归一化参数中有非有限数。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>{file} has {count} {count:column|columns}. The network needs its {inputs} {inputs:input|inputs}, then its {targets} {targets:target|targets}.</source>
   <translation>{file} 有 {count} 列。网络需要先是 {inputs} 个输入，再是 {targets} 个目标。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>“{column}” holds {names}, which the network does not know.</source>
   <translation>“{column}”中有网络不认识的 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{file} is in MATLAB's 7.3 format. Save it again with -v7.</source>
   <translation>{file} 是 MATLAB 7.3 格式。请用 -v7 重新保存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{file} holds no network object that can be read. In MATLAB: s = struct(net); save net.mat s</source>
   <translation>{file} 中没有可读取的网络对象。请在 MATLAB 中执行：s = struct(net); save net.mat s</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{file} holds several networks: {names}. Save the one you want in a file of its own.</source>
   <translation>{file} 中有多个网络：{names}。请把需要的那个单独保存为一个文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>This network uses {what}, which cannot be imported.</source>
   <translation>此网络使用了{what}，无法导入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>several input sources</source>
   <translation>多个输入源</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>an output other than its last layer</source>
   <translation>最后一层以外的输出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>feedback links</source>
   <translation>反馈连接</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>delays</source>
   <translation>延迟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>This network has no input weights yet. Train it and save it again.</source>
   <translation>此网络还没有输入权值。请先训练，再重新保存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>removeconstantrows on its outputs</source>
   <translation>作用于输出的 removeconstantrows</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{name} on a constant column</source>
   <translation>作用于常数列的 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/members.py" />
   <source>The file lists the array {name}, but does not hold it.</source>
   <translation>文件列出了数组 {name}，但其中没有这个数组。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/members.py" />
   <source>The members' shares must be 0 or more and add up to 1. These add up to {total}.</source>
   <translation>各成员的占比须不小于 0，且总和为 1。这里的总和为 {total}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>These weights were saved by a newer nnstudio. Update the studio to import them.</source>
   <translation>这些权值是由更新版本的 nnstudio 保存的。请升级后再导入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>A network that learned a logarithm or differences cannot be imported. Open its project instead.</source>
   <translation>学习对数或差分的网络无法导入。请改为打开它的项目。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>A {model} network that recalls its inputs cannot be imported. Open its project instead.</source>
   <translation>回忆自身输入的 {model} 网络无法导入。请改为打开其项目。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>A {model} machine is bound to its table, so it cannot be imported. Open its project instead.</source>
   <translation>{model} 与其表格是绑定的，无法导入。请改为打开其项目。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} has something other than numbers in “{text}”.</source>
   <translation>{name} 的“{text}”中有不是数字的内容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>Row {row} of {name} has {count} {count:number|numbers}, and its first row has {first}.</source>
   <translation>{name} 的第 {row} 行有 {count} 个数，而第一行有 {first} 个。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} is empty. Paste its numbers.</source>
   <translation>{name} 为空。请粘贴其数值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} is {rows}×{columns}, but must be {units}×{reads}: a row for each number of {bias}, and a column for each value that the layer reads.</source>
   <translation>{name} 是 {rows}×{columns}，而应为 {units}×{reads}：{bias} 的每个数对应一行，该层读取的每个值对应一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>The input range</source>
   <translation>输入范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>The target range</source>
   <translation>目标范围</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} must be {count}×2: for each column, a row of its minimum and then its maximum.</source>
   <translation>{name} 应为 {count}×2：每个变量一行，先最小值，后最大值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>One layer</source>
   <translation>单层网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Training well</source>
   <translation>训练技巧</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Sequences</source>
   <translation>时间序列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Radial basis networks</source>
   <translation>径向基网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Associative memory</source>
   <translation>联想记忆</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Simulated annealing</source>
   <translation>模拟退火</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Competition and maps</source>
   <translation>竞争学习与映射</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Adaptive resonance</source>
   <translation>自适应共振</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Case studies</source>
   <translation>应用案例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Predict</source>
   <translation>预测</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Compare</source>
   <translation>比较</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>A project cannot be saved as {file}. End the name in .nns.</source>
   <translation>项目不能保存为 {file}。文件名请以 .nns 结尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} is damaged: its network cannot be made. {reason}</source>
   <translation>{file} 已损坏：无法构建其中的网络。{reason}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} is damaged, or is not an nnstudio project. It has not been changed; try another copy.</source>
   <translation>{file} 已损坏，或不是 nnstudio 项目。该文件未被改动；请试试其他副本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} unpacks to more than the limit of 4 GB. Try another copy.</source>
   <translation>{file} 解压后超过 4 GB 的上限。请试试其他副本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} was saved by a newer nnstudio. Update the studio to open it.</source>
   <translation>{file} 是由更新版本的 nnstudio 保存的。请升级后再打开。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/cells/lattice.py" />
   <source>unit {unit}, rows: {count}</source>
   <translation>神经元 {unit}，{count} 个样本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/cells/sheet.py" />
   <source>Rows not shown: {count}</source>
   <translation>未显示的行数：{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/cells/tiles.py" />
   <source>row {row}, column {column}</source>
   <translation>第 {row} 行，第 {column} 列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>Add a unit</source>
   <translation>添加神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>Remove a unit</source>
   <translation>删除神经元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>Add a layer here</source>
   <translation>在此添加一层</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>unit {number}</source>
   <translation>神经元 {number}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>{weight} (frozen)</source>
   <translation>{weight}（已冻结）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>{shown} of {size} shown</source>
   <translation>显示 {shown}/{size}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>{shown} of {size}</source>
   <translation>{shown}/{size}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>largest {size}</source>
   <translation>最大 {size}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>scaled by layer</source>
   <translation>按层缩放</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>not finite</source>
   <translation>非有限数</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>positive</source>
   <translation>正</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>negative</source>
   <translation>负</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>frozen</source>
   <translation>冻结</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>This view has no numbers to save yet. {advice}</source>
   <translation>此视图还没有可保存的数据。{advice}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>series</source>
   <translation>系列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>value</source>
   <translation>值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>series {number}</source>
   <translation>系列 {number}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>name</source>
   <translation>名称</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>shading</source>
   <translation>底色</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>share of class {number}</source>
   <translation>类别 {number} 的占比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>column</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>pixel {row}, {column}</source>
   <translation>像素 {row}, {column}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>tile</source>
   <translation>图块</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/plots/legend.py" />
   <source>+{count} more</source>
   <translation>另有 {count} 项</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/plots/plot.py" />
   <source>class {number}</source>
   <translation>类别 {number}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/saving.py" />
   <source>A figure cannot be saved as {file}. End the name in .png, .pdf or .csv.</source>
   <translation>图形无法保存为 {file}。名称应以 .png、.pdf 或 .csv 结尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/error_log.py" />
   <source>Something went wrong inside the studio ({kind}). Your work can still be saved. The details are in {file}</source>
   <translation>软件内部出错（{kind}）。您的工作仍然可以保存。详细信息见 {file}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/error_log.py" />
   <source>Something went wrong inside the studio ({kind}). Your work can still be saved.</source>
   <translation>软件内部出错（{kind}）。您的工作仍然可以保存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a project</source>
   <translation>项目</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>exported weights</source>
   <translation>导出的权值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>an exported network</source>
   <translation>导出的网络</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a report</source>
   <translation>报告</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a figure</source>
   <translation>图表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a map of an image</source>
   <translation>图像的分类图</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>an animation</source>
   <translation>动画</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>predictions</source>
   <translation>预测结果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a table of clusters</source>
   <translation>聚类表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a comparison of methods</source>
   <translation>方法对比表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>data or text</source>
   <translation>数据或文本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>other content</source>
   <translation>其他内容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>{file} could not be opened ({reason}). Check the name, and close it in other programs.</source>
   <translation>无法打开 {file}（{reason}）。请检查名称，并在其他程序中关闭它。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>Writing to {file} would overwrite an input. Choose another name.</source>
   <translation>写入 {file} 会覆盖输入文件。请换一个名称。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>{file} holds {content}, which this would overwrite. Choose another name, or delete the file first.</source>
   <translation>{file} 中存有{content}，写入会将其覆盖。请换一个文件名，或先删除该文件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>{file} could not be written ({reason}). Choose another folder or name.</source>
   <translation>无法写入 {file}（{reason}）。请另选文件夹或名称。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>true or false</source>
   <translation>true 或 false</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>one of {choices}</source>
   <translation>{choices} 之一</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>the form in its help</source>
   <translation>其帮助中所述的形式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>a whole number ({limits})</source>
   <translation>整数（{limits}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>a number ({limits})</source>
   <translation>数值（{limits}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>{number}, or one of {choices}</source>
   <translation>{number}，或 {choices} 之一</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>The setting {name} cannot be “{value}”. It takes {allowed}.</source>
   <translation>设置 {name} 不能为“{value}”。可取的值：{allowed}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>{owner} has no setting “{name}”. Did you mean {close}?</source>
   <translation>{owner} 没有“{name}”这项设置。您是指 {close} 吗？</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>{owner} has no setting “{name}”. Its settings are: {names}.</source>
   <translation>{owner} 没有“{name}”这项设置。它的设置有：{names}。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>A logic gate by hand</source>
   <translation>手工搭建逻辑门</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>One threshold unit starts out as AND. Which single number turns it into OR?</source>
   <translation>一个阈值神经元起初是与门（AND）。只改哪一个数，就能把它变成或门（OR）？</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Try each row of OR's truth table. With the weights 1 and 1 and the threshold 2, two rows come out wrong.</source>
   <translation>逐行检验 OR 的真值表。权值为 1 和 1、阈值为 2 时，有两行出错。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Try the rows</source>
   <translation>逐行检验</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Lower the threshold θ from 2 to 1. The boundary shifts, and every row is right.</source>
   <translation>把阈值 θ 从 2 降到 1。分界线随之平移，每一行都正确了。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Lower θ</source>
   <translation>降低 θ</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Leave θ at 2, and raise both weights to 2 instead. That is OR too.</source>
   <translation>θ 保持为 2，改为把两个权值都增大到 2。这同样是 OR。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Raise the weights</source>
   <translation>增大权值</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>The unit fires when its weighted sum reaches the threshold. Only their ratio matters, so many sets of numbers make the same gate. Nothing here learns: you set them.</source>
   <translation>加权和达到阈值时，神经元就激活。起作用的只是权值与阈值之比，因此许多组数都能构成同一个门。这里没有学习：数值都由您来设定。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>The truth table of OR.</source>
   <translation>OR 的真值表。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>The perceptron finds a line</source>
   <translation>感知器找出一条直线</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Each mistake nudges the decision boundary. How many does it take to separate four points?</source>
   <translation>每错一次，分界线就挪动一点。要错几次才能分开四个点？</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Show it the first point, (2, 2). It predicts 1 instead of 0, so the point is subtracted from the weights.</source>
   <translation>输入第一个点 (2, 2)。本该输出 0 却输出了 1，于是从权值中减去这个点。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>One step</source>
   <translation>走一步</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Train. Three corrections give the weights −2 and −3, and the bias 1.</source>
   <translation>训练。经过三次修正，权值为 −2 和 −3，偏置为 1。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Halve the learning rate. The weights halve too, so the boundary is the same.</source>
   <translation>把学习率减半。权值也随之减半，因此分界线不变。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Halve the rate</source>
   <translation>学习率减半</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>A correct prediction changes nothing. A wrong one adds or subtracts the input itself. If any line separates the classes, this rule finds one in a finite number of steps.</source>
   <translation>分类正确时权值不变，出错时就加上或减去输入本身。只要两类线性可分，此规则就能在有限步内找到一条分界线。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>A worked example after Demuth and Beale, Neural Network Toolbox User's Guide.</source>
   <translation>例题，参照 Demuth 和 Beale 的 Neural Network Toolbox User's Guide。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>One unit cannot do XOR</source>
   <translation>单个神经元无法解决异或</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>The perceptron rule always finds a separating line if there is one. What does it do when there is none?</source>
   <translation>只要存在分界直线，感知器规则总能找到。如果不存在，它会怎样？</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Train. The boundary keeps jumping, and some row is always wrong.</source>
   <translation>训练。分界线不停跳动，总有某个样本是错的。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Allow 1000 epochs instead of 25. It does not help.</source>
   <translation>把 25 轮放宽到 1000 轮。无济于事。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Train for longer</source>
   <translation>训练更久</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Put 20 fixed random units in front, as Rosenblatt did. Through them, the same rule gets every row right.</source>
   <translation>像 Rosenblatt 那样，在前面加 20 个固定的随机神经元。借助它们，同一条规则就能使每个样本都正确。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>One unit draws one straight boundary, and no straight line separates XOR. More training cannot help. Another layer can.</source>
   <translation>一个神经元只能形成一条直线分界，而异或是线性不可分的。多训练没有用，再加一层才有用。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>The truth table of exclusive or.</source>
   <translation>异或的真值表。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Adapting row by row</source>
   <translation>逐样本自适应</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>A linear unit predicts each row first, and learns from it afterwards. How fast do its predictions catch up?</source>
   <translation>线性神经元对每个样本先给出输出，再从中学习。它的输出多快能跟上目标？</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Show it the four rows, one at a time. The outputs are 0, 2, 6 and 5.8, and the errors 4, 3, 1 and 1.2.</source>
   <translation>依次输入四个样本。输出为 0、2、6 和 5.8，误差为 4、3、1 和 1.2。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Adapt</source>
   <translation>逐样本学习</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Follow the arithmetic of the first row. An error of 4 moves the weights from 0 to 0.4 and 0.8.</source>
   <translation>跟着算一遍第一个样本。误差 4 使权值从 0 变为 0.4 和 0.8。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Set the learning rate to 0. Nothing is learned, and the outputs stay at 0.</source>
   <translation>把学习率设为 0。什么也学不到，输出始终为 0。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Rate 0</source>
   <translation>学习率 0</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Solve by least squares instead. One step finds the exact rule, t = 2 x1 + x2.</source>
   <translation>改用最小二乘法求解。一步就找到了精确的规律：t = 2 x1 + x2。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Least squares</source>
   <translation>最小二乘法</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Each prediction is made before the weights learn from its row. The change is the rate × the error × the input, so it shrinks as the predictions improve.</source>
   <translation>每个输出都是在权值学习该样本之前给出的。变化量 = 学习率 × 误差 × 输入，因此输出越准，变化越小。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>The adapt example of neural network courses, after Demuth and Beale.</source>
   <translation>神经网络教材中的 adapt 例题，参照 Demuth 和 Beale。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>How fast can Adaline learn?</source>
   <translation>Adaline 能学多快？</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>A larger learning rate is faster, up to a limit that the inputs alone decide. Where is it?</source>
   <translation>学习率越大越快，但有一个只由输入决定的上限。上限在哪里？</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Train at the automatic rate, 0.019 (maxlinlr). The error falls in every epoch, and meets the goal in 128.</source>
   <translation>用自动选择的学习率 0.019（maxlinlr）训练。误差每轮都下降，128 轮达到目标。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Raise the rate to 0.03. Now 81 epochs are enough.</source>
   <translation>把学习率提高到 0.03。现在 81 轮就够了。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Rate 0.03</source>
   <translation>学习率 0.03</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Raise it to 0.04, just over twice the automatic rate. The error grows without limit.</source>
   <translation>再提高到 0.04，刚好超过自动值的两倍。误差无限增大。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Rate 0.04</source>
   <translation>学习率 0.04</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>The error of a linear unit is a bowl with one bottom. Past twice the automatic rate, each step overshoots the bottom by more than it gains.</source>
   <translation>线性神经元的误差曲面是只有一个底的碗。学习率超过自动值的两倍后，每一步都冲过碗底，落得比原来更远。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>The first four of five points printed in neural network courses.</source>
   <translation>神经网络教材中所列五个点的前四个。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>A delay line</source>
   <translation>延迟线</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Give a linear unit the weight 1 on its present input and 2 on the input before. Does the order of the rows matter?</source>
   <translation>让一个线性神经元对当前输入的权值为 1，对前一个输入的权值为 2。各样本的顺序有影响吗？</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Feed in the sequence 1 2 3 4. The outputs are 1 4 7 10.</source>
   <translation>输入序列 1 2 3 4。输出是 1 4 7 10。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>One sequence</source>
   <translation>一个序列</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Feed in the same numbers as independent rows. The delay holds 0 each time, so the outputs are 1 2 3 4.</source>
   <translation>把同样的数作为相互独立的样本输入。延迟中每次都是 0，因此输出是 1 2 3 4。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Independent rows</source>
   <translation>各样本独立</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Run 4 3 2 1 beside the first sequence. It has its own past, and gives 4 11 8 5.</source>
   <translation>在第一个序列之外再输入 4 3 2 1。它有自己的历史，得到 4 11 8 5。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Two sequences</source>
   <translation>两个序列</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Forget the weights, and learn them from the two sequences. They come back as 1 and 2.</source>
   <translation>清除权值，再从这两个序列中学习。学到的仍是 1 和 2。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>With a delay line, an output depends on what came before: y(t) = x(t) + 2 x(t−1). The same numbers give other outputs in another order.</source>
   <translation>有了延迟线，输出就取决于之前的输入：y(t) = x(t) + 2 x(t−1)。同样的数换个顺序，输出就不同。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>The delay example of neural network courses, after Demuth and Beale.</source>
   <translation>神经网络教材中的延迟例题，参照 Demuth 和 Beale。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>An adaptive filter</source>
   <translation>自适应滤波器</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>A line adds two echoes to whatever is sent. Can one linear unit with a delay line find them, in a single pass?</source>
   <translation>一条线路会给发送的信号叠加两个回声。一个带延迟线的线性神经元能只学一遍就找出它们吗？</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Train. The output closes in on what was heard, one row at a time.</source>
   <translation>训练。输出逐步逼近接收到的信号。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Read the weights. They are within 0.02 of the line's own 0.8, −0.5 and 0.3.</source>
   <translation>查看权值。它们与线路本身的 0.8、−0.5 和 0.3 相差不到 0.02。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Show the weights</source>
   <translation>查看权值</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Give it two more delays than it needs. The spare weights end near 0.</source>
   <translation>多给它两个用不着的延迟。多余的权值最终接近 0。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Add two delays</source>
   <translation>增加两个延迟</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Raise the learning rate to 3. Training diverges.</source>
   <translation>把学习率提高到 3。训练发散。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Rate 3</source>
   <translation>学习率 3</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>The weights become a copy of the line's echoes. Since the filter learns from every row as it arrives, it needs no separate training period.</source>
   <translation>权值成了线路回声的副本。滤波器每收到一个样本就学习一次，因此不需要单独的训练阶段。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Synthetic: heard(t) = 0.8 sent(t) − 0.5 sent(t−1) + 0.3 sent(t−2), with noise of 0.02.</source>
   <translation>合成数据：heard(t) = 0.8 sent(t) − 0.5 sent(t−1) + 0.3 sent(t−2)，噪声为 0.02。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Learning from reward alone</source>
   <translation>只靠奖励的强化学习</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>This unit guesses, and hears only “right” or “wrong”. Can it learn OR without being shown a target?</source>
   <translation>在强化学习（再励学习）中，神经元随机试探，只被告知“对”或“错”。不给它目标输出，它能学会 OR 吗？</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Let it guess once. At first it is right only half the time.</source>
   <translation>让它猜一次。起初它只有一半的机会猜对。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>One guess</source>
   <translation>猜一次</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Train. The probability of a reward climbs from 50% to over 90%.</source>
   <translation>训练。获得奖励的概率从 50% 升到 90% 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Change the seed. The guesses differ, and the same gate is learned.</source>
   <translation>换一个随机种子。猜测的过程不同，学到的却是同一个门。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Other guesses</source>
   <translation>换一组猜测</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>A reward makes the last guess likelier, and a penalty makes it a little less likely. That takes hundreds of guesses, where a perceptron that is shown the target needs a handful.</source>
   <translation>奖励使刚才的猜测更可能出现，惩罚使它的可能性略微降低。这需要猜几百次，而看得到目标的感知器只需几次。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Each hidden unit passes its weighted sum through a transfer function. How does that function's shape show in the fit?</source>
   <translation>每个隐含神经元都把加权和送入传递函数。这个函数的形状会怎样体现在拟合结果中？</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Four S-shaped tansig units add up to a smooth wave.</source>
   <translation>四个 S 形的 tansig 神经元叠加成一条平滑的波形。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try tansig</source>
   <translation>试试 tansig</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>A poslin unit is a ramp with a corner. The fit is made of straight pieces, and is rougher.</source>
   <translation>poslin 神经元是带一个拐角的斜坡。拟合曲线由直线段组成，比较粗糙。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try poslin</source>
   <translation>试试 poslin</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>A radbas unit is a bump. Bumps make a smooth wave too.</source>
   <translation>radbas 神经元是钟形的。钟形也能拼出平滑的波形。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try radbas</source>
   <translation>试试 radbas</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>A purelin unit is a straight line. However many there are, their sum is one straight line.</source>
   <translation>purelin 神经元是一条直线。不论有多少个，加起来仍是一条直线。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try purelin</source>
   <translation>试试 purelin</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>The output is a weighted sum of the hidden units' curves. Without a bend in them, a hidden layer adds nothing.</source>
   <translation>输出是各隐含神经元曲线的加权和。如果这些曲线没有弯曲，隐含层就毫无作用。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Synthetic: one period of a sine wave.</source>
   <translation>合成数据：正弦波的一个周期。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>XOR, one pattern at a time</source>
   <translation>逐个样本学习异或</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>No straight line separates XOR. How does a hidden layer learn it, one small correction after another?</source>
   <translation>没有直线能分开异或。隐含层是怎样靠一次次小的修正学会它的？</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>Present one pattern. This step shows the forward pass, the error, the backward pass and the update. Check a sum with a calculator.</source>
   <translation>输入一个样本。“本步计算”会显示正向传播、误差、反向传播和更新。请用计算器验算其中一式。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>The error reaches the goal after about 1,000 epochs, and all four rows are right.</source>
   <translation>约 1000 轮后误差达到目标，四个样本全部正确。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>Take the hidden layer away. One unit can only draw one line, so its outputs stay near 0.5.</source>
   <translation>去掉隐含层。一个神经元只能画一条直线，因此输出始终在 0.5 附近。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>No hidden layer</source>
   <translation>不用隐含层</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>Each hidden unit draws one line, and the output unit combines them. Back-propagation tells each hidden unit its share of the error.</source>
   <translation>每个隐含神经元画一条直线，输出神经元把它们组合起来。反向传播告诉每个隐含神经元，它该承担多少误差。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>A curve through 21 points</source>
   <translation>穿过 21 个点的曲线</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Can five hidden units bend a line through 21 points? And would they notice that two of the points are wrong?</source>
   <translation>五个隐含神经元能让曲线穿过 21 个点吗？它们会发现其中两个点是错的吗？</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>A 1-5-1 network reaches the error goal of 0.005 within a few epochs.</source>
   <translation>1-5-1 网络只需几轮就达到目标误差 0.005。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>The course misprinted two values: −0.0988 at x = 0.3 should be 0.0988, and −0.312 at x = 0.8 should be −0.0312. The dashed curve shows them corrected.</source>
   <translation>教材印错了两个值：x = 0.3 处的 −0.0988 应为 0.0988，x = 0.8 处的 −0.312 应为 −0.0312。虚线是更正后的曲线。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Show the corrections</source>
   <translation>显示更正</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>With 20 hidden units and a tighter goal, the network passes through the misprints too. No residual gives them away.</source>
   <translation>使用 20 个隐含神经元和更严的目标误差，网络连印错的点也穿过了。从残差中看不出任何破绽。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Twenty units</source>
   <translation>20 个神经元</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Train with 40 random restarts. Most reach the goal; a few stop above it.</source>
   <translation>随机初始化并训练 40 次。多数达到目标误差，少数未能达到。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Forty restarts</source>
   <translation>40 次重启</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>A network fits what it is given. Plot the data, and do not count on the residuals to find a bad value.</source>
   <translation>给网络什么，它就拟合什么。要把数据画出来看，别指望靠残差找出错误的值。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>As printed in neural network courses, misprints included.</source>
   <translation>按神经网络教材原样录入，包括印刷错误。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Five points</source>
   <translation>五个点</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>A 2-7-1 network must fit five points to an error of 0.00001. What has it learned when it gets there?</source>
   <translation>2-7-1 网络要把五个点拟合到误差 0.00001。达到时，它学到了什么？</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Levenberg–Marquardt reaches the goal in about ten epochs.</source>
   <translation>Levenberg–Marquardt 算法约十轮就达到目标。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>IW holds the 7 × 2 weights from the inputs, LW the 7 weights to the output, and b the biases.</source>
   <translation>IW 是来自输入的 7 × 2 个权值，LW 是通向输出的 7 个权值，b 是偏置。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Read the weights</source>
   <translation>查看权值</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Each of the five outputs is within 0.01 of its target.</source>
   <translation>五个输出与各自目标的差都不超过 0.01。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Check the outputs</source>
   <translation>核对预测结果</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Plain gradient descent reaches the same goal, but needs over 1,000 epochs.</source>
   <translation>普通的梯度下降也能达到同一目标，但需要 1000 多轮。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>All that a network knows is in its weights. Here 29 weights fit 5 points, so many different sets of weights would do.</source>
   <translation>网络的全部知识都在权值之中。这里用 29 个权值拟合 5 个点，因此许多组不同的权值都能做到。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>As printed in neural network courses.</source>
   <translation>取自神经网络教材。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Two spirals</source>
   <translation>双螺旋</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Two arms wind round each other. Can eight hidden units tell them apart, if every layer also sees all that came before it?</source>
   <translation>两条旋臂相互缠绕。如果每一层都能看到它之前的所有层，八个隐含神经元能把它们分开吗？</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Watch the decision boundary wind up until every point is right.</source>
   <translation>观察分界逐渐卷起，直到每个点都正确。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Each layer now sees only the one before it. The same eight units need more epochs, or never get there.</source>
   <translation>现在每层只能看到前一层。同样的八个神经元需要更多轮，甚至始终学不会。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>No cascade links</source>
   <translation>不用级联连接</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Levenberg–Marquardt raises its damping μ where bold steps fail, and lowers it where they work.</source>
   <translation>Levenberg–Marquardt 算法在大步失败时增大阻尼 μ，成功时则减小它。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Watch the damping</source>
   <translation>观察阻尼</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>How the units are joined can matter as much as how many there are.</source>
   <translation>神经元如何连接，可能与有多少个神经元同样重要。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Synthetic: two spirals of two turns each, after Lang and Witbrock's benchmark.</source>
   <translation>合成数据：两条各绕两圈的螺旋线，参照 Lang 和 Witbrock 的基准问题。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>The learning rate</source>
   <translation>学习率的大小</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>One unit has a weight and a bias, so its whole error surface fits on a map. How long should each step downhill be?</source>
   <translation>一个神经元只有一个权值和一个偏置，因此整个误差曲面可以画在一张图上。下坡时每一步该迈多大？</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Tiny steps are safe, but take over 1,000 epochs.</source>
   <translation>步子很小固然稳妥，却需要 1000 多轮。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.005</source>
   <translation>学习率 0.005</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Twenty times the rate reaches the goal in about 50 epochs.</source>
   <translation>学习率增大到二十倍，约 50 轮就达到目标。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.1</source>
   <translation>学习率 0.1</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Each step now jumps across the valley. The path zigzags, and takes over 500 epochs.</source>
   <translation>现在每一步都跳到山谷对面。路径呈锯齿形，需要 500 多轮。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.16</source>
   <translation>学习率 0.16</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Each jump lands higher than the last, and training diverges.</source>
   <translation>每次都跳得比上一次更高，训练发散。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.2</source>
   <translation>学习率 0.2</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>The steepest direction limits the rate, and the flattest decides how long training takes. The best rate lies a little below the limit.</source>
   <translation>最陡的方向限制了学习率，最平的方向决定了训练要多久。最佳学习率略低于上限。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Synthetic: a straight line with noise.</source>
   <translation>合成数据：带噪声的直线。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Momentum helps</source>
   <translation>动量（惯性项）的作用</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>In a long, flat valley, every step is tiny. What if each step kept a share of the one before?</source>
   <translation>在狭长而平坦的山谷里，每一步都很小。如果每一步都保留上一步的一部分呢？</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>The path drops into the valley, then crawls along its floor for about 250 epochs.</source>
   <translation>路径落入山谷，然后沿谷底缓慢前进约 250 轮。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>No momentum</source>
   <translation>不用动量</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Steps that agree now add up. The same rate reaches the goal about ten times sooner.</source>
   <translation>方向一致的各步现在会累加起来。同样的学习率，达到目标快了约十倍。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Momentum 0.9</source>
   <translation>动量 0.9</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>With almost no friction the weights swing past the bottom, and the error rises again and again.</source>
   <translation>几乎没有摩擦时，权值来回冲过谷底，误差一再回升。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Momentum 0.995</source>
   <translation>动量 0.995</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>On a steady slope, a momentum of 0.9 makes the steps ten times as long, as a ball gathers speed. Too much of it overshoots.</source>
   <translation>在均匀的斜坡上，0.9 的动量使步长变为十倍，就像小球越滚越快。动量太大则会冲过头。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Back-propagation is slow</source>
   <translation>BP 算法收敛慢</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Five hidden units can easily draw a sine wave. Why does plain gradient descent need thousands of epochs to find it?</source>
   <translation>五个隐含神经元足以画出正弦波。为什么普通的梯度下降要几千轮才能找到它？</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>The error falls quickly at first, and then crawls. The goal takes about 4,000 epochs.</source>
   <translation>误差起初下降很快，随后变得极慢。达到目标约需 4000 轮。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Plain descent</source>
   <translation>普通梯度下降</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>The slope fades as the error falls. Each step is the slope times the rate, so the steps fade too.</source>
   <translation>误差越小，坡度越缓。每一步等于坡度乘以学习率，因此步子也越来越小。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Watch the gradient</source>
   <translation>观察梯度</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Let the rate grow while the error falls, and add momentum. Under 300 epochs are enough.</source>
   <translation>让学习率在误差下降时增大，再加上动量。不到 300 轮就够了。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Adapt the rate</source>
   <translation>自适应学习率</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>The gradient gives a direction, but does not say how far to go. Faster methods work that out as they train.</source>
   <translation>梯度只给出方向，不说该走多远。更快的算法会在训练中自己求出步长。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Comparing training methods</source>
   <translation>训练算法对比</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>The network, the data and the initial weights are the same. Which training method reaches the goal first?</source>
   <translation>网络、数据和初始权值都相同。哪种训练算法最先达到目标？</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Each method runs with the same three seeds. Levenberg–Marquardt needs the fewest epochs, and plain descent never reaches the goal.</source>
   <translation>每种算法都用同样的三组初始权值。Levenberg–Marquardt 所需轮数最少，普通梯度下降始终达不到目标。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Compare five methods</source>
   <translation>对比五种算法</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Levenberg–Marquardt uses the curvature of the error as well as its slope. It needs fewer than ten epochs.</source>
   <translation>Levenberg–Marquardt 不仅利用误差的斜率，还利用其曲率，不到十轮就够了。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Watch the best</source>
   <translation>观察最快的算法</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>After all 500 epochs, plain descent is still above the goal.</source>
   <translation>500 轮全部用完，普通梯度下降的误差仍高于目标。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Watch the worst</source>
   <translation>观察最慢的算法</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Compare times as well as epochs. An epoch of Levenberg–Marquardt costs far more as the network grows, so large networks use lighter methods.</source>
   <translation>不仅要比轮数，还要比时间。网络越大，Levenberg–Marquardt 每轮的代价就高得越多，因此大型网络使用更轻量的算法。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Local minima</source>
   <translation>局部极小值</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>One bump must fit two hills. Only its place and its height can learn. Does going downhill always find the best fit?</source>
   <translation>要用一个钟形去拟合两座山峰，能学习的只有它的位置和高度。一路下坡总能找到最佳拟合吗？</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>The bump settles on the low hill. Every small move makes the error worse, so training stays there.</source>
   <translation>钟形停在了矮峰上。任何小的移动都使误差变大，因此训练就停在那里。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Start on the left</source>
   <translation>从左边开始</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Train as before, then set the bias by hand beyond the ridge. The second valley is deeper: the error falls to a quarter.</source>
   <translation>照前面那样训练，再手动把偏置调到山脊的另一侧。第二个山谷更深：误差降到四分之一。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Push it across</source>
   <translation>推过山脊</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Some random restarts end in each valley. The best of them is kept.</source>
   <translation>多次随机重启，每个极小值都有几次落入。保留其中最好的一次。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Twenty restarts</source>
   <translation>20 次重启</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Gradient descent finds a local minimum, which need not be the global one. The usual cure is to train with several restarts.</source>
   <translation>梯度下降找到的是附近的局部极小值，未必是全局最小值。通常的办法是换不同的初始权值多次重启。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Synthetic: two hills of unlike heights.</source>
   <translation>合成数据：两座高度不同的山峰。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Genetic and swarm starts</source>
   <translation>遗传算法与粒子群初始化</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>GA-BP and PSO-BP search for good initial weights before back-propagation begins. Is the search worth what it costs?</source>
   <translation>GA-BP 和 PSO-BP 在反向传播开始之前先搜索较好的初始权值。这样的搜索值得它的计算量吗？</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Each of 30 individuals is a whole set of weights. This step shows how one child is made: selection, crossover and mutation.</source>
   <translation>30 个个体中的每一个都是一整套权值。“本步计算”显示一个子代如何产生：选择、交叉和变异。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>One generation</source>
   <translation>进化一代</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Fitness is the training error, so lower is fitter. The best never gets worse. After 50 generations, back-propagation carries on from it.</source>
   <translation>适应度就是训练误差，越小越好。最优个体不会变差。50 代之后，反向传播从它继续训练。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Evolve, then train</source>
   <translation>先进化，再训练</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Without mutation the individuals soon become alike. The mean meets the best, and the search stalls.</source>
   <translation>没有变异，个体很快变得雷同。平均值与最优值重合，搜索停滞。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>No mutation</source>
   <translation>取消变异</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Each particle is drawn to its own best weights and to the swarm's. Here the swarm nearly fits the curve before back-propagation begins.</source>
   <translation>每个粒子都被自身的最优权值和群体的最优权值吸引。在这里，反向传播开始之前，粒子群已基本拟合了曲线。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Use a swarm</source>
   <translation>改用粒子群</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>The swarm costs as much as about eight more runs of slow gradient descent. With this seed, it beats the best of nine plain restarts.</source>
   <translation>粒子群的计算量相当于再做约八次缓慢的梯度下降训练。在这个随机种子下，它胜过了九次普通重启中最好的一次。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Is it worth it?</source>
   <translation>值得吗？</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Levenberg–Marquardt finds a good fit from a plain start too. Now the swarm gains nothing beyond the noise.</source>
   <translation>Levenberg–Marquardt 从普通的初始权值出发也能拟合得很好。这时粒子群没有带来超出随机波动的改进。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>With a faster method</source>
   <translation>换用更快的方法</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>A search must beat plain restarts that get the same work, on test rows that it never saw, and over several seeds. It helps a slow method most.</source>
   <translation>搜索必须胜过计算量相同的普通重启才算有效，而且要在未参与搜索的测试集上、用多个随机种子来比较。它对较慢的训练方法帮助最大。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Synthetic: a sloping wave with noise.</source>
   <translation>合成数据：带噪声的倾斜波形。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Overfitting</source>
   <translation>过拟合</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Fifteen noisy points train the network, and the others are held out. Is the network with the lowest training error the best?</source>
   <translation>用十五个带噪声的点训练网络，其余的点留出。训练误差最低的网络就是最好的吗？</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>One unit is too stiff. It misses the training points and the held-out ones alike.</source>
   <translation>一个神经元会欠拟合，训练点和留出点都拟合不好。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>One unit</source>
   <translation>1 个神经元</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Three units follow the true curve, which is dashed, and pass between the noisy points.</source>
   <translation>三个神经元贴合真实曲线（虚线），从带噪声的点之间穿过。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Three units</source>
   <translation>3 个神经元</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Twenty units hit every training point, and swing between them. The error on held-out points more than doubles.</source>
   <translation>二十个神经元命中了每个训练点，却在点与点之间大幅摆动。留出点上的误差增大了一倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>The same twenty units, with their weights pulled toward zero, are smooth again and do about as well as three.</source>
   <translation>同样是二十个神经元，把权值拉向零之后，曲线又变得平滑，效果与三个神经元相当。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Add weight decay</source>
   <translation>加入权值衰减</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>A network that is too flexible learns the noise. Judge it only on test rows.</source>
   <translation>过于灵活的网络会把噪声也学进去。只能用未参与训练的测试样本来评价它。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Synthetic: a sine wave with noise.</source>
   <translation>合成数据：带噪声的正弦波。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Knowing when to stop</source>
   <translation>何时停止训练</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Twenty hidden units can follow every wiggle of the noise. How do validation rows tell us when to stop?</source>
   <translation>二十个隐含神经元能跟随噪声的每一处起伏。留出的样本怎样告诉我们何时该停？</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>The training error keeps falling, but the validation error turns. Training stops, and goes back to its best epoch.</source>
   <translation>训练误差持续下降，验证误差却转而上升。训练随即停止，并退回到最好的那一轮。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Train for all 300 epochs. The training error is far lower, and the validation error far higher.</source>
   <translation>把 300 轮全部训练完。训练误差低得多，验证误差却高得多。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Never stop</source>
   <translation>不提前停止</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>The test rows took no part in training or in stopping. Stopped early, the network does about as well on them as on its training rows.</source>
   <translation>测试集既不参与训练，也不参与决定何时停止。提前停止的网络在测试集上的表现与训练集上相当。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>See the scores</source>
   <translation>查看指标</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Training rows set the weights, validation rows decide when to stop, and test rows give the honest score.</source>
   <translation>训练集确定权值，验证集决定何时停止，测试集给出客观的评价。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Synthetic: a sine wave on a slope, with noise.</source>
   <translation>合成数据：斜坡上的正弦波，带噪声。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>New patterns erase old ones</source>
   <translation>学了新的，忘了旧的</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>A network has learned to sort F, T and L into two groups. What happens to them when it is trained on C, I and E?</source>
   <translation>网络已学会把 F、T 和 L 分成两组。再教它 C、I 和 E 时，原来的字母会怎样？</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>The network learns the three old letters, and gets them all right.</source>
   <translation>网络学习三个旧字母，全部正确。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Learn F, T and L</source>
   <translation>学习 F、T 和 L</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Go on from those weights with the new letters alone. The old ones, now watched as validation, all end up wrong.</source>
   <translation>从这组权值出发，只用新字母继续训练。旧字母现在作为验证集来观察，最终全部出错。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Then learn C, I and E</source>
   <translation>再学习 C、I 和 E</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>The network has room for all six. It only has to keep seeing the old letters.</source>
   <translation>网络容得下全部六个字母，只要让它不断见到旧字母。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Learn all six at once</source>
   <translation>六个一起学</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>ART1 sees each letter once, in the same order. New letters open new categories, and the old letters keep theirs.</source>
   <translation>ART1 按同样的顺序把每个字母看一次。新字母开辟新类别，旧字母保留原来的类别。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Ask ART1</source>
   <translation>换用 ART1</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>In back-propagation all patterns share the same weights, so new learning overwrites old. ART1 changes only the category that matches.</source>
   <translation>在 BP 网络中，所有模式共用同一组权值，因此新的学习会冲掉旧的。ART1 只改变匹配的那个类别。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Synthetic letters. Each new one looks like an old one of the other group.</source>
   <translation>合成的字母。每个新字母都像另一组中的某个旧字母。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>A network that looks back</source>
   <translation>时延神经网络</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>In three recordings, y depends on the present x and on the two before it. Can a network with a delay line follow it?</source>
   <translation>在三段记录中，y 取决于当前的 x 和之前的两个 x。带延迟线的网络能拟合它吗？</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>The output follows the target, even on the end of each recording, which is held out.</source>
   <translation>输出紧跟目标，在每段记录留出的末尾也是如此。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>Delays 0, 1 and 2</source>
   <translation>延迟 0、1 和 2</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>The present x alone explains almost nothing.</source>
   <translation>仅凭当前的 x 几乎什么也解释不了。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>No delays</source>
   <translation>不用延迟</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>The network finds the product, but misses the echo from two steps back.</source>
   <translation>网络找到了乘积项，却漏掉了两步之前的回声。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>Delays 0 and 1</source>
   <translation>延迟 0 和 1</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>A delay line turns time into extra inputs. The network knows nothing from further back than its longest delay.</source>
   <translation>延迟线把时间变成额外的输入。比最长延迟更早的事，网络一无所知。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>Synthetic: y(t) = x(t) x(t−1) + 0.5 x(t−2), with noise of 0.02.</source>
   <translation>合成数据：y(t) = x(t) x(t−1) + 0.5 x(t−2)，噪声为 0.02。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A lamp that stays on</source>
   <translation>一直亮着的灯</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A press of 1 turns a lamp on, −1 turns it off, and at 0 it stays as it was. Can a network remember the last press?</source>
   <translation>输入 1 开灯，−1 关灯，0 则保持原状。网络能记住最近一次按键吗？</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>The Elman network gets every row right, even on the end that is held out.</source>
   <translation>Elman 网络对每个样本都预测正确，在留出的末尾也是如此。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>The hidden units feed back to themselves. Their states flip at a press, and hold until the next.</source>
   <translation>隐含神经元反馈到自身。它们的状态在按键时翻转，并保持到下一次按键。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>Watch the states</source>
   <translation>观察状态</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A plain back-propagation network sees the same 0 whether the lamp is on or off. It gets over a quarter of the rows wrong.</source>
   <translation>不论灯是亮是灭，普通的 BP 网络看到的都是同一个 0。它有四分之一以上的样本出错。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>Without feedback</source>
   <translation>不用反馈</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A delay line remembers a fixed number of steps. Feedback can hold a fact for as long as it is needed.</source>
   <translation>延迟线只能记住固定的步数。有了反馈，一件事需要记多久就能记多久。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>Synthetic: 300 random presses.</source>
   <translation>合成数据：300 次随机按键。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>What Elman forgets</source>
   <translation>Elman 网络忘了什么</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>In each run of 55 random numbers, one of the first five is marked. Can a network give that number back at the end, at least 50 rows later?</source>
   <translation>每个序列有 55 个随机数，前五个中有一个带标记。至少 50 步之后，网络能在序列末尾说出这个数吗？</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>The LSTM gives the marked number back, even in the runs that are held out.</source>
   <translation>LSTM 能说出带标记的数，在留作测试的序列上也一样。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>The first unit's input gate opens only at the mark. Its forget gate stays near 1, so the cell c holds the number to the end.</source>
   <translation>第一个神经元的输入门只在标记处打开。遗忘门一直接近 1，所以记忆单元 c 把这个数保持到最后。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Watch the gates</source>
   <translation>观察门</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Nudge each row in turn, and see how far the answer moves. The marked row counts over five times as much as any other.</source>
   <translation>依次微调每个样本，看预测结果变化多少。带标记样本的影响是其他任何样本的五倍以上。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>What the LSTM keeps</source>
   <translation>LSTM 记住了什么</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>An Elman network of as many units does no better than a guess. A row's influence fades with its age, and next to nothing is left of the marked one.</source>
   <translation>神经元数相同的 Elman 网络不比猜测强。样本越早，影响越小，带标记的那个几乎没有留下痕迹。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>What Elman keeps</source>
   <translation>Elman 记住了什么</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Gates alone are not enough. If they start half open, the error fades before it reaches the mark, and the LSTM fails too.</source>
   <translation>光有门还不够。如果门一开始只是半开，误差还没传到标记处就消失了，LSTM 同样会失败。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Start forgetful</source>
   <translation>从健忘开始</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Elman's state is rewritten at every step, so the past fades, and so does the error on its way back. An LSTM's cell changes only when its gates let it.</source>
   <translation>Elman 网络的状态每一步都被改写，所以过去的信息逐渐消失，反向传播的误差也是如此。LSTM 的记忆单元只在门允许时才改变。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Synthetic: 40 runs of random numbers.</source>
   <translation>合成数据：40 个随机数序列。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>One gate: keep or replace</source>
   <translation>一个门：保留还是替换</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>A display takes over a meter's reading when its button is pressed, and holds it until the next press. Can a single unit do that?</source>
   <translation>按下按钮时，显示屏记下仪表的读数，并保持到下一次按下。单个神经元能做到吗？</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>One GRU unit follows the display, even on the end that is held out.</source>
   <translation>一个 GRU 神经元就能跟上显示屏，在留作测试的末段也一样。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>The update gate falls at each press, which lets the reading in. Between presses it is near 1, and the state holds.</source>
   <translation>每次按下时更新门下降，读数得以写入。两次按下之间它接近 1，状态保持不变。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>An Elman unit mixes the old and the new in the same shares at every row, so it cannot follow.</source>
   <translation>Elman 神经元每一步都按同样的比例混合新旧信息，所以跟不上。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>Without a gate</source>
   <translation>去掉门</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>A GRU mixes its old state with a candidate: h = z h(t−1) + (1 − z) g. The update gate z makes that choice afresh at every row.</source>
   <translation>GRU 把旧状态与候选状态混合：h = z h(t−1) + (1 − z) g。更新门 z 在每一步重新决定比例。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>Synthetic: 180 random readings.</source>
   <translation>合成数据：180 个随机读数。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>A curve built from bumps</source>
   <translation>用径向基函数拟合曲线</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>A detector recorded two peaks. How few radial units can draw them?</source>
   <translation>探测器记录到两个峰。最少用几个径向基神经元就能画出它们？</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>The first unit lands on the taller peak. This step shows why it won.</source>
   <translation>第一个神经元落在较高的峰上。“本步计算”说明了它为何胜出。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Add one unit</source>
   <translation>增加一个神经元</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Units are added one at a time, each where it helps most, until the error goal is met.</source>
   <translation>神经元逐个加入，每个都放在最有用的位置，直到达到目标误差。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>With a spread of 0.2, more than twice as many units are needed.</source>
   <translation>扩展常数为 0.2 时，所需的神经元是原来的两倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Narrow units</source>
   <translation>窄的神经元</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>With one unit on every point, the curve passes through them all, noise included.</source>
   <translation>每个点上都放一个神经元，曲线就穿过所有的点，连噪声也不例外。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Exact design</source>
   <translation>精确设计</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>A radial unit responds only near its centre. Its spread should match the width of the features in the data.</source>
   <translation>径向基神经元只在其中心附近有响应。扩展常数应与数据中特征的宽度相当。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Synthetic: two peaks with noise.</source>
   <translation>合成数据：两个带噪声的峰。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Averaging the neighbours</source>
   <translation>对近邻求平均</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>A building's load was read 90 times. How near must a reading be to count toward an estimate?</source>
   <translation>一栋建筑的负荷测了 90 次。一个读数要多近，才该计入估计值？</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>As the spread narrows, the training error keeps falling. The leave-one-out error turns back up, and its lowest point is kept.</source>
   <translation>扩展常数越小，训练误差越低。留一法误差却会回升，保留的是它的最低点。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Try each spread</source>
   <translation>逐个尝试扩展常数</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>With a spread of 0.005 the curve chases the noise, and does worse on test rows.</source>
   <translation>扩展常数为 0.005 时，曲线追着噪声走，在测试集上表现更差。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Too narrow</source>
   <translation>太窄</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>With a spread of 1 the two peaks are blurred away, and it does far worse.</source>
   <translation>扩展常数为 1 时，两个峰都被抹平，表现差得多。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Too wide</source>
   <translation>太宽</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>A generalised regression network trains no weights. Its prediction is a weighted average of nearby rows, and the spread says what is near.</source>
   <translation>广义回归网络不训练权值。它的输出是附近各样本的加权平均，而多近才算附近由扩展常数决定。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Synthetic: a morning and an evening peak with noise.</source>
   <translation>合成数据：早晚两个高峰，带噪声。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>A hidden layer that never learns</source>
   <translation>从不学习的隐含层</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>An extreme learning machine (ELM) leaves its hidden weights random. Can the output layer alone fit a building's daily load?</source>
   <translation>极限学习机（ELM）的隐含层权值保持随机。只靠输出层，能拟合一栋建筑的日负荷吗？</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>A small weight range gives units that are nearly straight. The range that best predicts rows left out is kept.</source>
   <translation>权值范围小时，各单元近乎直线。最后保留对留出样本预测最好的范围。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>Try each range</source>
   <translation>逐个尝试范围</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>Three random units cannot make two peaks.</source>
   <translation>三个随机单元拟合不出两个峰。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>With sharp units and no ridge, the training error is lower and the test error far higher.</source>
   <translation>单元陡峭且岭参数为 0 时，训练误差更低，测试误差却高得多。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>No ridge</source>
   <translation>岭参数为 0</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>With the hidden layer fixed, the output weights are a linear problem, solved in one step. A ridge keeps many units from fitting the noise.</source>
   <translation>隐含层固定后，求输出权值就是线性问题，可一步解出。岭参数可防止众多单元拟合噪声。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Hebb's rule: apple or orange</source>
   <translation>Hebb 规则：苹果还是橙子</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Hebb's rule adds target × input to the weights, once for each pattern. Is one pass enough?</source>
   <translation>在他联想（异联想）中，Hebb 规则对每个模式只做一次：把“目标 × 输入”加到权值上。一遍就够吗？</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store the orange. Its target is −1, so the weights become its pattern with the signs reversed.</source>
   <translation>存储橙子。它的目标是 −1，因此权值就是它的模式取反号。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store one</source>
   <translation>存储一个</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store the apple too. Only the texture, in which they differ, keeps a weight. The outputs are −2 and 2 instead of −1 and 1.</source>
   <translation>再存储苹果。只有两者不同的“纹理”还保留权值。输出是 −2 和 2，而不是 −1 和 1。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store both</source>
   <translation>两个都存储</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Use the pseudo-inverse. The weights become 0, 1, 0, and recall is exact.</source>
   <translation>使用伪逆法。权值变为 0、1、0，回忆完全精确。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Hebb's rule never looks at its own errors. It recalls exactly only when the inputs are orthonormal; the pseudo-inverse needs only that they are linearly independent.</source>
   <translation>Hebb 规则从不检查自己的误差。只有输入标准正交时，它才能精确回忆；伪逆法只要求输入线性无关。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>A worked example after Hagan, Demuth and Beale, Neural Network Design.</source>
   <translation>例题，参照 Hagan、Demuth 和 Beale 的 Neural Network Design。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Recall in one pass</source>
   <translation>一步回忆</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Six digits are stored, each as its own target. Can one pass, with no feedback, complete a digit from its upper half?</source>
   <translation>存储六个数字，各以自身为目标（自联想）。不用反馈、只算一遍，能由上半部补全一个数字吗？</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Store the first digit alone. It is recalled perfectly from its upper half.</source>
   <translation>只存储第一个数字。由上半部就能完美地回忆出来。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Store all six. They leak into one another, and 8 cells come back wrong.</source>
   <translation>存储全部六个。它们相互串扰，回忆结果有 8 格错误。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Store all</source>
   <translation>全部存储</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Use the pseudo-inverse, which allows for the overlaps. Only 1 cell is wrong.</source>
   <translation>使用考虑了重叠的伪逆法。只有 1 格错误。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>All the patterns share one set of weights, so each disturbs the recall of those that it resembles. One pass has no second chance to correct that.</source>
   <translation>所有模式共用一组权值，因此每个模式都会干扰与它相似的模式的回忆。只算一遍，就没有机会再纠正。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Synthetic digits.</source>
   <translation>合成的数字。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>One pass, or a feedback loop</source>
   <translation>只算一遍，还是反馈循环</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>One pass through the weights restores most of a damaged letter. What is gained by feeding the output back in?</source>
   <translation>经过权值计算一遍，就能修复受损字母的大部分。把输出再反馈回去，对回忆有什么好处？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>The letter A starts with 19 of its 64 cells flipped. One pass leaves 5 wrong.</source>
   <translation>字母 A 的 64 格中有 19 格被翻转。算一遍后还剩 5 格错误。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>One pass</source>
   <translation>算一遍</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Feed the output back in. The second pass leaves none.</source>
   <translation>把输出反馈回去。第二遍之后就没有错误了。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Loop</source>
   <translation>循环</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Flip 22 cells instead. Now the loop settles on the wrong memory, T with black and white swapped.</source>
   <translation>改为翻转 22 格。这次循环停在了错误的记忆上：黑白颠倒的 T。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>More damage</source>
   <translation>加重损坏</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Each output is a better cue than the last, so a loop can finish what one pass begins. It stops at a state that reproduces itself, which need not be the right one.</source>
   <translation>每次的输出都是比上一次更好的输入模式，因此循环能完成一遍做不完的事。它停在一个稳定状态上，但那未必是正确的状态。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Synthetic letters.</source>
   <translation>合成的字母。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Recalling a damaged letter</source>
   <translation>回忆受损的字母</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Four letters are stored in the weights of 64 units. Can the network find its way back from a damaged one?</source>
   <translation>四个字母存储在 64 个神经元的权值中。网络能从受损的字母找回原样吗？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Recall, one unit at a time. The energy only falls, and the overlap with A climbs to 1.</source>
   <translation>每次更新一个神经元来回忆。能量只降不升，与 A 的重叠度升到 1。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Flip 90% of the cells. The network recalls the letter's inverse.</source>
   <translation>翻转 90% 的格子。网络回忆出该字母的反模式。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Noise 0.9</source>
   <translation>噪声 0.9</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Erase the bottom half of A. It ends in a mixture of three letters, which nobody stored.</source>
   <translation>擦除 A 的下半部。网络终止于三个字母的混合态，而它从未被存储过。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>How many patterns fit? Recall of random ones gives way beyond about 0.14 for each unit.</source>
   <translation>能存多少个模式？随机模式数超过神经元数的约 0.14 倍后，回忆就会失效。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Show the capacity</source>
   <translation>查看存储容量</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Every flip lowers the energy, so recall always settles in a local minimum. The stored letters are minima, but so are their inverses and some mixtures.</source>
   <translation>每次翻转都使能量下降，因此回忆总会停在某个吸引子（能量极小点）上。存储的字母是吸引子，但它们的反模式和某些混合态也是。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Every state of four units</source>
   <translation>四个神经元的全部状态</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Four units have only 16 states. Where does each one lead?</source>
   <translation>四个神经元只有 16 种状态。每种状态会通向哪里？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Start from 1101. It runs downhill to the stored pattern P.</source>
   <translation>从 1101 开始。它一路下坡，到达存储的模式 P。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Two patterns were stored, but four states are stable. Start from 0011, and reach the inverse of P.</source>
   <translation>只存储了两个模式，稳定的状态却有四个。从 0011 开始，会到达 P 的反模式。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Another start</source>
   <translation>换个初始状态</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Update all units at once. From 1101 the network swings between two states for ever.</source>
   <translation>同时更新所有神经元。从 1101 开始，网络在两个状态之间不停振荡。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>All at once</source>
   <translation>同步更新</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Click any state to start from it. When units change one at a time, every arrow leads downhill, so recall must converge. Changing them all at once loses that promise.</source>
   <translation>单击任一状态，即从那里开始。神经元逐个变化时，每个箭头都指向下坡，因此回忆必定会停下来。同时变化就没有这个保证了。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Synthetic patterns.</source>
   <translation>合成的模式。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Two units rolling downhill</source>
   <translation>两个神经元的能量下降</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>With two graded units, the whole energy fits on a map. Which valley does an initial state roll into?</source>
   <translation>只有两个连续型神经元时，整个能量函数可以画在一张图上。一个初始状态会收敛到哪个吸引子？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Start at (0.9, 0.6). The state rolls into the valley of P.</source>
   <translation>从 (0.9, 0.6) 开始。状态收敛到吸引子 P。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Roll</source>
   <translation>运行</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Start at (0.6, 0.9), just across the ridge. It rolls to Q.</source>
   <translation>从山脊另一侧的 (0.6, 0.9) 开始。它收敛到 Q。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Cross the ridge</source>
   <translation>越过山脊</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Lower the gain to 0.5. The two valleys merge, and the state fades to 0.</source>
   <translation>把增益降到 0.5。两个吸引子合并，状态衰减到 0。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Lower the gain</source>
   <translation>降低增益</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Use saturating units, the toolbox's newhop. The state goes right into the corner.</source>
   <translation>使用饱和型神经元，即工具箱的 newhop。状态一直到达角点。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Saturate</source>
   <translation>饱和型</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Click anywhere on the map to start from there. The initial state alone decides which memory is recalled, and the gain decides whether there are memories at all.</source>
   <translation>单击图上任意位置，即从那里开始。回忆出哪个记忆只由初始状态决定，而有没有记忆则由增益决定。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>From picture to character, and back</source>
   <translation>由图到字，再由字到图</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>A mountain, a sun and a tree are stored with their Chinese characters. Can either side recall the other?</source>
   <translation>山、太阳和树的图画与各自的汉字成对存储（他联想）。任何一侧都能回忆出另一侧吗？</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Go from picture to character. The noisy mountain already calls up 山.</source>
   <translation>由图到字。带噪声的山已经能唤起“山”字。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>One way</source>
   <translation>单程</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Go there and back. 山 then cleans the mountain.</source>
   <translation>去了再回来。“山”字又把图上的噪声清除了。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>There and back</source>
   <translation>往返</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Start from the character. The same weights recall the picture.</source>
   <translation>从汉字开始。同一组权值回忆出图画。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Reverse</source>
   <translation>反向</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Flip 90% of the cells. Both sides come back inverted.</source>
   <translation>翻转 90% 的格子。两侧回忆出的都是反模式。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>One weight matrix serves both ways. The two layers drive each other until neither changes, and the energy never rises on the way.</source>
   <translation>同一个权值矩阵用于两个方向。两层相互应答，直到都不再变化，其间能量从不上升。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Synthetic pictures.</source>
   <translation>合成的图画。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Annealing escapes</source>
   <translation>退火跳出局部极小</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Split 24 nodes in two so that the most edges are cut. Greedy descent sticks in the first local minimum. Does a little heat help?</source>
   <translation>把 24 个节点分成两组，使割开的边最多。贪心下降会卡在第一个局部极小处。加一点热量有用吗？</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Accept only moves that lower the energy. The search sticks almost at once, at a cut of 28.</source>
   <translation>只接受使能量下降的状态转移。搜索几乎立刻就卡住了，割值为 28。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Anneal from the same initial state. The energy jumps about while it is hot, and settles at a cut of 33.</source>
   <translation>从同一初始状态退火。温度高时能量上下跳动，最后稳定在割值 33。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Anneal</source>
   <translation>退火</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Was that luck? Of 100 restarts, under 10 greedy ones reach the lowest energy, and over 80 annealed ones.</source>
   <translation>是运气好吗？100 次重启中，贪心法达到最低能量的不到 10 次，退火则超过 80 次。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Compare 100 restarts</source>
   <translation>比较 100 次重启</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Reheat the cooled network. The energy climbs, and then falls again.</source>
   <translation>给冷却后的网络重新升温。能量先上升，然后再次下降。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Greedy descent refuses every uphill move, so it stays in the first local minimum. Heat allows such moves, and slow cooling leaves the state in a deep minimum far more often.</source>
   <translation>贪心下降拒绝一切上坡的状态转移，因此停在第一个局部极小处。温度允许这样的状态转移，而缓慢降温使状态到达全局最小的机会大得多。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>A synthetic random graph.</source>
   <translation>合成的随机图。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>The travelling salesman</source>
   <translation>旅行商问题</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>A hundred units stand for ten cities in ten places. Can cooling turn noise into a short round trip?</source>
   <translation>一百个神经元表示十个城市各排在十个位置中的哪一个。降温能把噪声变成一条较短的环游路线吗？</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Anneal. A tour of length 279 freezes out of the noise.</source>
   <translation>退火。一条长度为 279 的路线从噪声中凝固出来。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Descend greedily instead. The best tour is 330 long.</source>
   <translation>改用贪心下降。最好的路线长 330。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Lower the penalty to 5. Skipping a city is now cheaper than visiting it, and no valid tour is found.</source>
   <translation>把惩罚降到 5。现在跳过一个城市比访问它更划算，因此找不到有效路线。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Lower the penalty</source>
   <translation>降低惩罚</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>The energy is the tour's length plus a penalty for each broken rule, and the network knows nothing else. Pick Draw cities above the tour to add your own.</source>
   <translation>能量等于路线长度加上每次违规的惩罚，除此之外网络一无所知。在路线图上方选择“绘制：城市”，即可添加自己的城市。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Synthetic cities.</source>
   <translation>合成的城市。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Eight queens</source>
   <translation>八皇后问题</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Each square is a unit, and each attack costs energy. Can annealing find a board with none?</source>
   <translation>每个方格是一个神经元，每处相互攻击都使能量增加。退火能找到没有攻击的棋局吗？</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Anneal. The energy falls to 0, where no queen attacks another.</source>
   <translation>退火。能量降到 0，皇后互不攻击。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Descend greedily instead. It sticks before the puzzle is solved.</source>
   <translation>改用贪心下降。还没解出就卡住了。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Ask for 12 queens. The same network, made larger, solves that too.</source>
   <translation>改为 12 个皇后。同样的网络放大之后，也能解出。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>12 queens</source>
   <translation>12 个皇后</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Nobody told the network how to solve the puzzle, only what a bad board costs. Any problem that can be written as such an energy can be annealed.</source>
   <translation>没有人告诉网络怎样解题，只告诉它坏棋局的代价。凡是能写成这种能量的问题，都可以用模拟退火求解。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>The classic puzzle.</source>
   <translation>经典谜题。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>The Boltzmann distribution</source>
   <translation>玻尔兹曼分布</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Five units flip at random at a fixed temperature. How often is each of their 32 states visited?</source>
   <translation>五个神经元在固定温度下随机翻转。它们的 32 种状态各被访问多少次？</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Run at T = 1. The bars close in on exp(−E / T) / Z.</source>
   <translation>在 T = 1 下运行。各条形逐渐逼近 exp(−E / T) / Z。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Heat it to T = 5. No state gets even a tenth of the visits.</source>
   <translation>升温到 T = 5。没有哪个状态的访问次数能占到十分之一。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Heat</source>
   <translation>升温</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Cool it to T = 0.4. The lowest state gets more than half.</source>
   <translation>降温到 T = 0.4。能量最低的状态占了一半以上。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Cool</source>
   <translation>降温</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Fire whenever the probability passes a fixed level, a shortcut found in some courses. The bars no longer match.</source>
   <translation>概率一超过固定门限就激活，这是某些教材中的简化做法。各条形与理论不再吻合。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Take the shortcut</source>
   <translation>使用简化规则</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>The lower a state's energy, the more often it is visited, and the temperature sets by how much. That is why cooling finds low energies.</source>
   <translation>状态的能量越低，被访问得越频繁，而相差多少由温度决定。这就是降温能找到低能量状态的原因。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Synthetic weights.</source>
   <translation>合成的权值。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>The 4-2-4 encoder</source>
   <translation>4-2-4 编码器</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Two groups of four units must agree, but can talk only through two hidden units. Will the machine invent a code?</source>
   <translation>两组各四个神经元必须保持一致，却只能通过两个隐含神经元交流。玻尔兹曼机会自己发明一种编码吗？</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Train. The divergence falls, and each pattern finds its own pair of signs in the hidden units.</source>
   <translation>训练。散度下降，每个模式都在隐含神经元上找到了自己的一对符号。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Start from another seed. This time two patterns end up sharing a code.</source>
   <translation>换一个随机种子。这次有两个模式最终共用一个编码。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Allow only one hidden unit. Two codes cannot serve four patterns, and the divergence stays high.</source>
   <translation>只允许一个隐含神经元。两个编码不够四个模式用，散度居高不下。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>One hidden unit</source>
   <translation>一个隐含神经元</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>No target tells the hidden units what to do. Each weight only compares how often its two units agree with the patterns clamped and with the machine running free.</source>
   <translation>没有目标告诉隐含神经元该做什么。每个权值只比较一件事：它两端的神经元在钳制阶段和自由阶段状态一致的频率。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>After Ackley, Hinton and Sejnowski (1985).</source>
   <translation>参照 Ackley、Hinton 和 Sejnowski（1985）。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>The winner takes all</source>
   <translation>胜者为王</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Sixty wells hold four kinds of water, and nobody has said which is which. Can four competing units find them?</source>
   <translation>六十口井中有四种水，但没有人指明哪口井属于哪种。四个相互竞争的神经元能把它们找出来吗？</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Only the nearest unit moves, part of the way to the row.</source>
   <translation>只有最近的神经元移动，向这个样本靠近一段距离。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>The units leave the middle, and each ends with the 15 wells of one kind.</source>
   <translation>神经元离开中点，最终各含同一种水的 15 口井。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>With two units, unlike kinds of water have to share one.</source>
   <translation>只有两个神经元时，不同种类的水只好共用一个。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Only two units</source>
   <translation>只用两个神经元</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Each unit ends near the mean of the rows that it wins. You choose the number of groups; the network only finds them.</source>
   <translation>每个神经元最终停在它所含样本的平均值附近。分几组由您决定，网络只负责把它们找出来。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Synthetic wells.</source>
   <translation>合成的水井数据。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Dead units and a conscience</source>
   <translation>死神经元与良心机制</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Four units start in one corner, far from the data. What becomes of a unit that never wins?</source>
   <translation>四个神经元都从远离数据的一角出发。从不获胜的神经元会怎样？</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>One unit takes every well, and the other three never move.</source>
   <translation>所有的井都归入同一个神经元，其余三个从未移动。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>A unit that wins too often is now handicapped. Each unit finds a group of its own.</source>
   <translation>现在获胜太频繁的神经元会受到压制。每个神经元都找到了自己的一组。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Add a conscience</source>
   <translation>加入良心机制</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Only a winner learns, so a unit that starts far away may never learn at all. A conscience gives every unit a turn.</source>
   <translation>只有获胜者才学习，因此起点很远的神经元可能永远学不到东西。良心机制让每个神经元都有机会。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>Sharing out a weight of 1</source>
   <translation>分配总和为 1 的权值</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>Each unit has a total weight of 1 to spread over 25 cells. Where does it put it, when it sees nine smudged letters?</source>
   <translation>每个神经元要把总和为 1 的权值分配到 25 格上。看到九个带污点的字母后，它会怎样分配？</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>The winner shifts weight to the cells that are on, and its weights still add up to 1.</source>
   <translation>获胜者把权值挪到为 1 的格子上，权值之和仍为 1。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>The three random maps turn into T, L and X. Each unit wins the three copies of one letter.</source>
   <translation>三幅随机的权值图变成了 T、L 和 X。每个神经元对应同一个字母的三个副本。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>A unit's weights become a picture of what it responds to. Paint a letter differently and train again, and the picture follows.</source>
   <translation>神经元的权值会呈现出它所响应的模式。把某个字母改画一下再训练，权值图也会随之改变。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>A winner without a judge</source>
   <translation>靠侧抑制决出获胜者</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>No part of this network compares the units. How does one of them come to win?</source>
   <translation>在抑制竞争中，没有任何部分在比较各神经元。其中一个是怎样获胜的？</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>In each round, every unit is pushed down by the others. The weakest reach zero first, until one is left.</source>
   <translation>每次迭代中，每个神经元都被其他神经元压低。最弱的先降到零，直到只剩一个。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>One competition</source>
   <translation>竞争一次</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>With an inhibition of 0.05 the same unit wins, after more rounds.</source>
   <translation>抑制系数为 0.05 时，获胜的仍是同一个神经元，只是迭代次数更多。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>Weaker inhibition</source>
   <translation>减弱抑制</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>Each winner learns. Every unit ends with the three copies of one letter.</source>
   <translation>每次的获胜者都学习。最终每个神经元对应同一个字母的三个副本。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>Lateral inhibition finds the largest output by local links alone. Other competitive networks take a short cut, and simply pick it.</source>
   <translation>侧抑制仅靠局部连接就能找出最大的输出。其他竞争网络则走捷径，直接把它挑出来。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>The Hamming network</source>
   <translation>汉明网络</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Six letters are stored, one in each unit. Which of them is most like a smudged input?</source>
   <translation>存储了六个字母，每个神经元一个。哪一个与带污点的输入最相似？</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Each unit's first output is twice the number of cells in which its letter agrees with the input: 46 for E.</source>
   <translation>每个神经元的初始输出，是其字母与输入相同的格数的两倍：E 为 46。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Score the letters</source>
   <translation>给字母打分</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>The units inhibit each other until only E is left. It differs from the input in 2 cells.</source>
   <translation>神经元相互抑制，直到只剩下 E。它与输入相差 2 格。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Rub out the bottom stroke, and F wins. You can paint an input of your own, too.</source>
   <translation>擦掉最下面一横，获胜的就是 F。您也可以自己涂画输入。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Another input</source>
   <translation>换一个输入</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>The first layer measures likeness in one pass, and the second picks the best by feedback. The winner is the letter at the least Hamming distance.</source>
   <translation>第一层一次算出相似度，第二层靠反馈挑出最好的。获胜者就是汉明距离最小的字母。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Prototypes with a class</source>
   <translation>带类别的原型</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Good batches lie between underdone and overdone ones. How many prototypes does it take to tell them apart?</source>
   <translation>合格的批次介于火候不足与火候过头的批次之间。需要几个原型才能区分它们？</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>The winner moves toward a row of its own class, and away from a row of any other.</source>
   <translation>获胜者向同类的样本靠近，而远离其他类的样本。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>With three units, at least 9 in 10 of the held-out batches come out right.</source>
   <translation>用三个神经元，留出的批次至少九成正确。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>The boundary is now one straight line, and at least a fifth of the training batches are wrong.</source>
   <translation>分界现在只是一条直线，至少五分之一的训练批次出错。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Learning vector quantisation is supervised competitive learning. A class that lies in two places needs two prototypes.</source>
   <translation>学习向量量化是有教师的竞争学习。分布在两处的类别需要两个原型。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Synthetic batches.</source>
   <translation>合成的批次数据。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>A curve made of steps</source>
   <translation>由台阶组成的曲线</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Counter-propagation gives one output for each unit's region. How well can ten steps follow the range of a throw?</source>
   <translation>对向传播网络（CP网络）在每个神经元的区域内只有一个输出。十级台阶能把抛射距离拟合到什么程度？</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>The first layer shares out the angles, and the second learns the height of each of the ten steps.</source>
   <translation>第一层划分角度，第二层学习十级台阶各自的高度。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>With twice the steps, the squared error falls to less than half.</source>
   <translation>台阶数加倍，平方误差降到一半以下。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>The plain form scales every input to length 1. Only the sign of the scaled angle is left, and so only two steps.</source>
   <translation>基本形式把每个输入都化为长度 1。归一化后的角度只剩下符号，因此只有两级台阶。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Drop the length</source>
   <translation>不保留长度</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Counter-propagation is a look-up table that arranges itself. It learns quickly, but cannot interpolate between its steps.</source>
   <translation>对向传播网络是一张会自行组织的查找表。它学得快，却给不出台阶之间的输出。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Synthetic throws at 30 m/s, with no air.</source>
   <translation>合成的抛射数据：初速 30 m/s，不计空气阻力。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A map unfolds</source>
   <translation>SOM 网格的展开</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A net of 8 × 8 units starts as a tangle. Each point only pulls its winner and the winner's neighbours. Can that alone put the net in order?</source>
   <translation>8 × 8 个神经元的网格起初缠成一团。每个点只吸引它的获胜者及其邻域。仅凭这一点，能把网格展开吗？</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>The net shrinks, untangles while the radius is wide, and then spreads over the square.</source>
   <translation>网格先收缩，在半径较大时解开缠结，然后铺满整个正方形。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>With a radius of 0, only the winner moves. The units still cover the square, but the net stays tangled.</source>
   <translation>半径为 0 时，只有获胜者移动。神经元仍能铺满正方形，但网格依旧缠结。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>No neighbours</source>
   <translation>不用邻域</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A chain of 40 units winds through the square to come near every point.</source>
   <translation>40 个神经元连成的链在正方形中蜿蜒，以靠近每一个点。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A line of units</source>
   <translation>排成一条线</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>The order comes from the neighbourhood alone: units that are neighbours on the map learn from the same points.</source>
   <translation>有序性完全来自邻域：SOM 网格上相邻的神经元从相同的点学习。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>Synthetic points.</source>
   <translation>合成的点。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>A map of letters</source>
   <translation>字母的自组织映射</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>A map sees 96 smudged letters and is never told their names. Which letters does it put side by side?</source>
   <translation>给 SOM 输入 96 个带污点的字母，但不给出它们的名称。它会把哪些字母放在一起？</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Each letter gets a patch of the map, with E beside F and I beside T.</source>
   <translation>每个字母在 SOM 网格上各占一片，E 挨着 F，I 挨着 T。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Each unit's weights are a picture. Units between two patches hold a blend of both letters.</source>
   <translation>每个神经元的权值都是一幅图。位于两片之间的神经元是两个字母的混合。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Look at the weights</source>
   <translation>看看权值</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Most rows land inside the patches, and the units on the borders win few or none. Click a cell to select its rows.</source>
   <translation>多数样本落在各片内部，边界上的神经元所含样本很少，甚至没有。单击一格可选中其中的样本。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Count the hits</source>
   <translation>统计样本数</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>The map turns likeness in 25 dimensions into nearness in two.</source>
   <translation>SOM 把 25 维空间中的相似，变成了二维平面上的相邻。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Four kinds of water</source>
   <translation>四种水</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Each of 160 water samples has four measurements. Can a map find the kinds of water without being told the source?</source>
   <translation>160 个水样各有四项测量值。不告诉它来源，SOM 能找出水的种类吗？</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>No cell mixes two sources, though the map never saw that column.</source>
   <translation>没有哪一格混有两种来源，尽管来源这一列并未输入 SOM。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>It shows the distance between neighbouring units. Ridges run between the kinds of water.</source>
   <translation>U 矩阵显示相邻神经元之间的距离。不同种类的水之间隔着山脊。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Show the U-matrix</source>
   <translation>显示 U 矩阵</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Each plane colours the map by one measurement. Where ammonia is high, oxygen is low.</source>
   <translation>每个分量平面按一项测量值给 SOM 网格着色。氨高的地方，氧就低。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Compare the planes</source>
   <translation>比较分量平面</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>With no labels at all, the U-matrix would still show the groups, and the planes what sets each apart.</source>
   <translation>即使完全没有标签，U 矩阵仍能显示出各组，分量平面则显示各组的特点。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Synthetic measurements.</source>
   <translation>合成的测量值。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>ART1 by hand</source>
   <translation>手算 ART1</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Two patterns of five cells, small enough to work on paper. Why does the second get a category of its own?</source>
   <translation>两个五格的模式，小到可以在纸上计算。为什么第二个会自成一类？</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Present 11000. All forward weights are 1/6, so unit 1 wins the tie. It matches, and learns the pattern.</source>
   <translation>输入 11000。前馈权值都是 1/6，得分相同，由神经元 1 获胜。它通过匹配检验，学会了该模式。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>First pattern</source>
   <translation>第一个模式</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Present 10001. Unit 1 wins again, but shares only 1 of its 2 cells. That is under the vigilance of 0.8, so it is reset.</source>
   <translation>输入 10001。神经元 1 再次获胜，但输入的 2 格中只有 1 格与它相同。这低于警戒参数 0.8，因此它被复位。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Second pattern</source>
   <translation>第二个模式</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>The search goes on to unit 2, which learns 10001. Unit 1 still holds 11000.</source>
   <translation>搜索继续到神经元 2，它学会了 10001。神经元 1 仍然保存着 11000。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Search on</source>
   <translation>继续搜索</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Lower the vigilance to 0.5. Unit 1 now accepts both, and keeps only the cell that they share.</source>
   <translation>把警戒参数降到 0.5。现在神经元 1 两个都接受，并且只保留它们共有的那一格。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Vigilance 0.5</source>
   <translation>警戒参数 0.5</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Winning is not enough: the winner must also match the input as closely as the vigilance demands. Otherwise it is reset, and what it has learned is safe.</source>
   <translation>光获胜还不够：获胜者与输入的匹配度还必须达到警戒参数。否则它被复位，已学到的内容不受影响。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>The usual textbook patterns.</source>
   <translation>教材中常用的模式。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>When is a pattern new?</source>
   <translation>什么样的模式算是新的？</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>ART1 meets six letters, one after another. When does it widen an old category, and when does it open a new one?</source>
   <translation>ART1 先后遇到六个字母。它何时放宽旧类别，何时开辟新类别？</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>F is learned first. E is most like F, but shares only 12 of its 16 cells, so that category is reset.</source>
   <translation>先学会 F。E 最像 F，但它的 16 格中只有 12 格与 F 相同，因此该类别被复位。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Show F and E</source>
   <translation>输入 F 和 E</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Lower the vigilance to 0.7. Now E joins F.</source>
   <translation>把警戒参数降到 0.7。现在 E 归入 F 的类别。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Vigilance 0.7</source>
   <translation>警戒参数 0.7</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Raise it to 0.9, and train. Five more letters are learned, and the first category is still exactly F.</source>
   <translation>提高到 0.9 再训练。又学会了五个字母，而第一个类别仍然恰好是 F。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Vigilance 0.9</source>
   <translation>警戒参数 0.9</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Try every vigilance. The six letters fall into anything from 2 to 6 categories.</source>
   <translation>试遍各种警戒参数。六个字母可分成 2 到 6 个类别不等。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Try them all</source>
   <translation>全部试一遍</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>A pattern changes only a category that it matches closely, and otherwise opens a new one. So ART1 can learn new patterns without forgetting old ones, which back-propagation cannot.</source>
   <translation>模式只会改变与它高度匹配的类别，否则就开辟新类别。因此 ART1 能学习新模式而不忘记旧模式，这是 BP 网络做不到的。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Two kinds of midge</source>
   <translation>两种蠓虫</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Fifteen midges were measured. Can a 2-3-2 network tell the species apart from antenna and wing length alone?</source>
   <translation>测量了十五只蠓虫。2-3-2 网络能仅凭触角长度和翅长区分这两个种类吗？</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Watch the decision boundary form between the two groups. All 15 come out right.</source>
   <translation>观察两组之间的分界如何形成。15 只全部正确。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Nearly all of 40 random restarts call the new specimens Apf, Apf and Af. Click a prediction to see its votes.</source>
   <translation>40 次随机重启几乎都把新标本判为 Apf、Apf 和 Af。单击一个预测结果可查看其得票。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Classify three more</source>
   <translation>再判别三只</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Weight decay keeps the network from being too sure. The third specimen is still Af, but has about one chance in three of being Apf.</source>
   <translation>权值衰减使网络不至于过分自信。第三个标本仍判为 Af，但约有三分之一的可能是 Apf。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Regularise</source>
   <translation>正则化</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Apf carries a disease, so let missing one cost three times as much. The probabilities stay the same, and the third specimen is now called Apf.</source>
   <translation>Apf 会传播疾病，因此把漏报它的代价设为三倍。概率不变，而第三个标本现在被判为 Apf。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Count the cost</source>
   <translation>计入代价</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>A cost belongs in the decision, and it needs honest probabilities. Without weight decay the outputs are so near 0 and 1 that the same cost changes nothing.</source>
   <translation>代价应当用在决策上，而这需要可靠的概率。没有权值衰减时，输出太接近 0 和 1，同样的代价什么也改变不了。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Measurements as printed in neural network courses. Other copies read 1.72 for the first wing and 1.78 for the tenth.</source>
   <translation>测量值取自神经网络教材。在另一些版本中，第一个翅长为 1.72，第十个为 1.78。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Shanghai's water index</source>
   <translation>上海水环境综合指数</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>A course published the weights of a 6-8-1 network, trained on the years up to 1997. What do they give for 1999, when 0.51 was measured?</source>
   <translation>某教材公布了一个 6-8-1 网络的权值，它是用 1997 年及以前的数据训练的。1999 年的实测值是 0.51，这组权值会给出多少？</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>The published weights give 0.5159, which is 1.16% above the measured 0.51.</source>
   <translation>公布的权值给出 0.5159，比实测值 0.51 高 1.16%。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Predict 1999</source>
   <translation>预测 1999 年</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>From 0.7911 for 1990 to 0.5108 for 1998, every earlier year is within 0.002 of its measured value.</source>
   <translation>从 1990 年的 0.7911 到 1998 年的 0.5108，此前每一年与实测值之差都不超过 0.002。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>The earlier years</source>
   <translation>此前各年</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>The second row is 1999 with 0.2 less water per head, and the index rises to 0.5245. Type other values to ask your own question.</source>
   <translation>第二个样本是把 1999 年的人均水量减少 0.2，指数升到 0.5245。输入其他数值，即可提出自己的问题。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Train the same design 40 times on 1990 to 1997, rescaled to [−1, 1], and validate on 1998. The predictions for 1999 spread widely: 8 in 10 lie between about 0.35 and 0.6.</source>
   <translation>把 1990 至 1997 年的数据重新归一化到 [−1, 1]，将同样的网络训练 40 次，以 1998 年验证。对 1999 年的预测结果很分散：八成在约 0.35 到 0.6 之间。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Eight rows cannot pin down 65 weights. One close prediction may be luck, so report the spread of many restarts.</source>
   <translation>八个样本确定不了 65 个权值。一次预测得准可能只是运气，因此应报告多次重启结果的分散程度。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Data and weights as printed in neural network courses. The inputs are already scaled as (x − mean) / mean.</source>
   <translation>数据和权值取自神经网络教材。输入已按“(x − 平均值) / 平均值”归一化。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Growing the hidden layer</source>
   <translation>让隐含层增长</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>How many hidden units does Shanghai's water index need? Start from two, and add one whenever training stalls.</source>
   <translation>上海的水环境综合指数需要多少个隐含神经元？从两个开始，每当训练停滞就增加一个。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Units join the network one by one, until the goal is reached.</source>
   <translation>神经元逐个加入网络，直到达到目标。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Every restart fits the nine years, yet their predictions for 1999 differ by more than 0.15.</source>
   <translation>每次重启都能拟合这九年，但对 1999 年的预测结果相差 0.15 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Ten restarts</source>
   <translation>10 次重启</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Levenberg–Marquardt reaches the goal with two units. The stalls came from the method, not from the size.</source>
   <translation>Levenberg–Marquardt 只用两个神经元就达到了目标。可见停滞源于算法，而不是规模。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>A stronger method</source>
   <translation>更强的算法</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Growth finds a size that is enough for one method and one initialisation. It does not show that the size is needed, or that the forecast is right.</source>
   <translation>增长法找到的规模，只是对某一种算法和某一组初始权值够用。它既不说明必须这么大，也不说明预测是对的。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>The years 1990 to 1998, as printed in neural network courses. The inputs are already scaled as (x − mean) / mean.</source>
   <translation>1990 至 1998 年的数据，取自神经网络教材。输入已按“(x − 平均值) / 平均值”归一化。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Beijing's population</source>
   <translation>北京的人口</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Four past years predict the next. From 1980 to 2010 that makes 27 windows. What comes in 2011?</source>
   <translation>用过去四年预测下一年。1980 至 2010 年共得到 27 组样本。2011 年会是多少？</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>With Bayesian regularisation, the forecast for 2011 is about 754.</source>
   <translation>使用贝叶斯正则化，2011 年的预测值约为 754。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Forecast 2011</source>
   <translation>预测 2011 年</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Each prediction becomes an input of the next. The band widens, and ends where too few trial forecasts are left to measure it.</source>
   <translation>每个预测值都成为下一步的输入。区间逐渐变宽，到试报次数少得无法估计时终止。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Ten years ahead</source>
   <translation>向前十年</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>The last five years are each predicted from earlier years alone. The network is under 1% off; repeating the last value is 1.16% off.</source>
   <translation>最后五年各自只用更早的年份来预测。网络的误差不到 1%；重复上一个值的误差为 1.16%。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Check the past</source>
   <translation>回测过去</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>With nothing to hold the weights small, ten restarts of Levenberg–Marquardt give forecasts for 2011 that lie over 20 apart.</source>
   <translation>不对权值加以约束时，Levenberg–Marquardt 的十次重启对 2011 年的预测相差 20 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>No regularisation</source>
   <translation>不用正则化</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>A forecast is worth having only if it beats repeating the last value, and does not depend on the random initial weights.</source>
   <translation>预测要胜过重复上一个值，并且不依赖于随机初始权值，才有价值。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>A neural-network course's table of Beijing's population, in units of 10,000.</source>
   <translation>某神经网络教材中的北京人口表，单位为万人。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Rain in Baoding</source>
   <translation>保定的降雨</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>A 10-7-3 network forecasts light, moderate or heavy rain. In a course, it fitted 27 of 29 cases but forecast only 4 of 10. What went wrong?</source>
   <translation>10-7-3 网络预报小雨、中雨或大雨。在某教材中，它拟合对了 29 例中的 27 例，预报却只对了 10 例中的 4 例。问题出在哪里？</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>After 3,000 epochs, the network fits nearly all of the first 109 days.</source>
   <translation>3000 轮之后，网络几乎拟合了前 109 天的全部数据。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>On new days, misses and false alarms outnumber the hits. The threat score for heavy rain falls from over 0.9 to under 0.4.</source>
   <translation>在新的日子里，漏报和误报比命中还多。大雨的 TS 评分从 0.9 以上降到 0.4 以下。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Forecast the last 50</source>
   <translation>预报最后 50 天</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Set some of the 109 days aside, to stop training in time. The fit is worse, but the forecast is better.</source>
   <translation>从 109 天中留出一部分，用来及时停止训练。拟合变差了，预报却变好了。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Stop early</source>
   <translation>提前停止</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>With 101 weights for 109 days, the network memorises noise. A good fit to the past is no evidence of a good forecast.</source>
   <translation>109 天的数据配 101 个权值，网络记住的是偶然性。对过去拟合得好，并不能证明预报得好。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>A synthetic stand-in, because the course does not print its data. The layer sizes, the scaling and the split are the course's.</source>
   <translation>教材没有刊出数据，因此以合成数据代替。各层的规模、归一化方法和数据划分与教材相同。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Groundwater safety in Jining</source>
   <translation>济宁的地下水安全</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>A standard gives four grades for each of 18 indicators. Can an 18-18-1 network learn the standard, and then grade 27 real sites?</source>
   <translation>某标准把 18 项指标各分为四个等级。18-18-1 网络能学会这个标准，再给 27 个真实的采样点评级吗？</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>The network learns patterns drawn from the four grades. Their targets are 1.5 for I, 0.75 for II, 0.25 for III and −0.5 for IV.</source>
   <translation>网络学习从四个等级中抽取的样本。目标值：I 级为 1.5，II 级为 0.75，III 级为 0.25，IV 级为 −0.5。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Learn the standard</source>
   <translation>学习标准</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Each site takes the grade whose target is nearest. Most are III, and the rest II. The published results stand beside them, for comparison only.</source>
   <translation>每个采样点取目标值最接近的等级。多数为 III 级，其余为 II 级。旁边列出已发表的结果，仅供对照。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Grade the 27 sites</source>
   <translation>给 27 个采样点评级</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>A self-organising map of four units finds the four grades without their targets. It too puts most sites in III.</source>
   <translation>四个神经元的自组织映射不用目标值就找出了四个等级。它也把多数采样点归入 III 级。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Check with a map</source>
   <translation>用 SOM 检验</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>From other random weights, several sites change grade. A real site mixes good and bad indicators, as no training pattern does.</source>
   <translation>换一组随机权值，有几个采样点的等级就变了。真实采样点的指标有好有坏，而训练样本都不是这样。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>The published outputs cannot be reproduced: sites 14 and 15 have the same inputs, yet different outputs. Trust a grade only where methods and restarts agree.</source>
   <translation>已发表的输出无法重现：采样点 14 和 15 的输入相同，输出却不同。只有不同算法和初始权值结论一致时，等级才可信。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>The standard is as printed in a course. The training patterns are synthetic, and their targets are our choice. The site table lost its digit boundaries in print and is a model-made reconstruction; its indicators 4, 5, 11 and 12 are uncertain in places.</source>
   <translation>标准取自某教材。训练样本是合成的，其目标值由我们选定。采样点数据表在印刷时丢失了数字之间的分隔，这里是由模型重建的；其中第 4、5、11 和 12 项指标有些地方不确定。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Water levels near a pump</source>
   <translation>采灌井附近的水位</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>A well's level falls with pumping, rises with recharge, and feels both less from afar. Does one derived column, stress = (pumping - recharge) / distance, predict it better than the three raw ones?</source>
   <translation>井的水位随开采下降、随回灌上升，距离越远，两者的影响越小。只用一个派生列 stress = (pumping - recharge) / distance，会比用三个原始列预测得更好吗？</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>With stress as the only input, the levels lie on one curve.</source>
   <translation>以 stress 为唯一输入时，各水位落在同一条曲线上。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Train on stress</source>
   <translation>用 stress 训练</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Given pumping, recharge and distance, the network must find the formula itself. Its error on test wells more than doubles.</source>
   <translation>给它开采量、回灌量和距离，网络就得自己找出公式。它在测试集上的误差增大了一倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Use the raw columns</source>
   <translation>使用原始列</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Predict asks for the three raw columns, and computes the stress itself. The same pumping lowers the level less from further away.</source>
   <translation>“预测”页只要求三个原始列，stress 由它自己算出。同样的开采量，距离越远，水位降得越少。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Plan new wells</source>
   <translation>规划新井</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>With few rows, what you already know of the physics is worth more than hidden units.</source>
   <translation>数据很少时，已知的物理规律比隐含神经元更有价值。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Synthetic data, after a case in neural network courses. Dividing by distance is our reading of it.</source>
   <translation>合成数据，参照神经网络教材中的一个案例。除以距离是我们对该案例的理解。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Several wells at once</source>
   <translation>同时预测多口井</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Three pumps draw on one aquifer. Can one network predict the levels in two observation wells from each pump's (pumping − recharge) / distance?</source>
   <translation>三口采灌井位于同一含水层。一个网络能根据各井的（开采量 − 回灌量）/ 距离，预测两口观测井的水位吗？</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>One network with two outputs learns both levels. Its error falls more than a hundredfold.</source>
   <translation>一个有两个输出的网络同时学会两个水位。误差降到原来的百分之一以下。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>In the 12 months that were held out, both levels are within 2% of those measured.</source>
   <translation>在留出的 12 个月中，两个水位与实测值之差都不超过 2%。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Relative errors</source>
   <translation>相对误差</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Both plans pump the same total. Moving the load from pump 1 to pump 3 raises the northern level by over 3 m.</source>
   <translation>两个方案的总开采量相同。把开采量从 1 号井移到 3 号井，北面的水位就上升 3 m 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Compare two plans</source>
   <translation>比较两个方案</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>The two outputs share the hidden layer. A relative error depends on where zero lies, so read the error in metres too.</source>
   <translation>两个输出共用隐含层。相对误差取决于零点取在哪里，因此还要看以米计的误差。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Zones of well water</source>
   <translation>井水的分区</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Ninety wells are sorted by their chemistry alone. Do the clusters form zones on the map, and how much of the area is brackish?</source>
   <translation>九十口井仅按化学成分聚类。各簇在地图上会连成片吗？微咸水占多大面积？</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>One cluster has far more chloride than the others, and one far more nitrate.</source>
   <translation>一个簇的氯化物远高于其他簇，另一个簇的硝酸盐远高于其他簇。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Find the clusters</source>
   <translation>找出各簇</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>The network never saw the column “water”, yet its three clusters are the three kinds.</source>
   <translation>“water”列并未输入网络，但它的三个簇恰好就是三种水。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Check them</source>
   <translation>核对一下</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>The brackish zone lies in the south-east, and covers about a fifth of the area.</source>
   <translation>微咸水区位于东南部，约占总面积的五分之一。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Draw the map</source>
   <translation>绘制分区图</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>The coordinates were not inputs. The clusters form zones because neighbouring wells hold like water.</source>
   <translation>坐标并不是输入。各簇之所以连成片，是因为相邻的井水质相近。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Mapping a flood</source>
   <translation>绘制洪水分布图</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>In a radar image water is dark, but every pixel is speckled. Can a network tell water from land by a pixel and its eight neighbours, and then map a flood that it never saw?</source>
   <translation>在雷达图像中水是暗的，但每个像素都带有斑点噪声。网络能根据一个像素及其八邻域区分水和陆地，再绘出新图像中的洪水范围吗？</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Each row is one pixel of the river before the flood. Over 95% of the test pixels come out right.</source>
   <translation>每个样本是洪水前河流图像中的一个像素。95% 以上的测试像素正确。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Without its eight neighbours, a pixel is wrong more than twice as often.</source>
   <translation>不用八邻域时，像素的错误率是原来的两倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>One pixel alone</source>
   <translation>只用一个像素</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Apply the network to a later image. Water covered about a fifth of the valley before, and now covers nearly half.</source>
   <translation>把网络用于后来的一幅图像。水面原先约占河谷的五分之一，现在接近一半。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Map the flood</source>
   <translation>绘出洪水范围</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Neighbours average the speckle away. One marked image is enough to map others from the same sensor.</source>
   <translation>邻近像素把斑点噪声平均掉了。只需标注一幅图像，就能处理同一传感器的其他图像。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Synthetic radar images of one valley, before and during a flood.</source>
   <translation>合成的雷达图像：同一河谷在洪水前和洪水期间的情形。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Diagnosing a pump</source>
   <translation>水泵故障诊断</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>From its vibration and temperature, what is wrong with a pump, and how sure can we be?</source>
   <translation>根据振动和温度，能判断水泵出了什么故障吗？有多大把握？</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>The regions sharpen as narrower spreads are tried. The spread that does best on left-out rows is kept.</source>
   <translation>随着尝试的扩展常数变小，各区域越来越分明。保留在留出样本上表现最好的扩展常数。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Two are clear cases. The third is probably healthy, but may have a dry bearing.</source>
   <translation>其中两台很明确。第三台多半正常，但也可能是轴承缺油。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Diagnose three pumps</source>
   <translation>诊断三台水泵</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Let missing a dry bearing cost ten times as much. The third pump is now called in.</source>
   <translation>把漏报轴承缺油的代价设为十倍。第三台水泵现在被判为需要检修。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>A probabilistic network gives each fault a probability. What to do about it depends also on what a mistake would cost.</source>
   <translation>概率神经网络给出每种故障的概率。该怎样处置，还取决于判断错误的代价。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Synthetic: 25 readings for each of four states.</source>
   <translation>合成数据：四种状态各 25 个读数。</translation>
  </message>
 </context>
</TS>

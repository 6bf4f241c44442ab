<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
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
   <translation>請至少給出 {name} 的一個值用於對比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>{model} has no setting to compare.</source>
   <translation>{model} 沒有可供對比的設定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>A comparison cannot vary “{name}”. It can vary: {names}.</source>
   <translation>對比實驗不能改變「{name}」。可以改變的有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>That makes {count} configurations, and a comparison takes at most {most}. Give fewer values.</source>
   <translation>這樣共有 {count} 個對比方案，而一次對比實驗最多 {most} 個。請少給幾個值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/configurations.py" />
   <source>The number of seeds is a whole number from 1 to {most}.</source>
   <translation>種子個數應為 1 到 {most} 的整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/entrants.py" />
   <source>“{name}” cannot enter a comparison of methods. Choose among {names}.</source>
   <translation>「{name}」不能參加方法對比。請從 {names} 中選擇。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/entrants.py" />
   <source>Methods are compared on test rows, and there are none. It takes ten rows or more, and a “Test on” other than nothing.</source>
   <translation>方法對比要用測試集，但現在沒有。至少需要 10 個樣本，並且不能設為不測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>fold</source>
   <translation>折</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>centred RMS error, in steps of 0.25</source>
   <translation>中心化均方根誤差，間隔 0.25</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>SD / measured SD</source>
   <translation>標準差 / 實測標準差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>correlation</source>
   <translation>相關係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/plots.py" />
   <source>measured</source>
   <translation>實測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>RMSE / SD</source>
   <translation>RMSE / 標準差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Macro F1</source>
   <translation>巨集平均 F1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method was tested on the same {folds} folds, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法使用相同的 {folds} 折交叉驗證，共 {seeds} 個隨機種子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method was tested on the same held-out rows, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法使用相同的測試集，共 {seeds} 個隨機種子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method was tested on the split column's test rows, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法都使用劃分欄指定的測試集，共 {seeds} 個隨機種子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Every method predicted the same latest rows from earlier ones, with {seeds} {seeds:seed|seeds}.</source>
   <translation>各方法都用較早的樣本預測同一批最新樣本，共 {seeds} 個隨機種子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>cannot run</source>
   <translation>無法執行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>best mean</source>
   <translation>平均值最佳</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>too few to test</source>
   <translation>太少，無法檢定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>worse, {p}</source>
   <translation>顯著較差，{p}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>within noise, {p}</source>
   <translation>差異不顯著，{p}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Seconds</source>
   <translation>秒數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Against the best</source>
   <translation>與最佳者相比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{best} beats every other method by more than the noise.</source>
   <translation>{best}顯著優於其他所有方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{best} has the best mean, but its lead over every other method is within the noise.</source>
   <translation>{best}的平均值最佳，但與其他各方法的差異都不顯著。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{best} has the best mean. Its lead is beyond the noise only over: {names}.</source>
   <translation>{best}的平均值最佳，但只顯著優於：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Rows that belong together stayed on one side.</source>
   <translation>同組樣本始終劃在同一側。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Each was tuned on the training rows alone. Seconds are for one tuning and fit.</source>
   <translation>調參只用訓練集。秒數為一次調參和擬合的用時。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{method} keeps the settings that you chose.</source>
   <translation>{method}沿用你選定的設定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Mean ± SD; p by the corrected resampled t-test, with Holm's adjustment.</source>
   <translation>表中為平均值 ± 標準差；p 值來自校正重抽樣 t 檢定，並經 Holm 校正。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Mean ± SD; p by a paired t-test on the test rows, with Holm's adjustment. It holds for these training rows only.</source>
   <translation>表中為平均值 ± 標準差；p 值來自測試集上的成對 t 檢定，並經 Holm 校正，只對這一訓練集成立。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>{name}: {value}</source>
   <translation>{name}：{value}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Methods compared</source>
   <translation>方法對比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Fold by fold</source>
   <translation>各折得分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>The nearer a method lies to the measured point, the better. A constant bias does not show.</source>
   <translation>離實測點越近的方法越好。圖中看不出恆定的偏差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/results.py" />
   <source>Taylor diagram: {target}</source>
   <translation>泰勒圖：{target}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/methods/trials.py" />
   <source>Some of its predictions are not finite numbers.</source>
   <translation>部分預測結果不是有限數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>No curves to show yet.</source>
   <translation>還沒有可顯示的曲線。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>validation {unit}</source>
   <translation>驗證 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>cross-validation {unit}</source>
   <translation>交叉驗證 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>training {unit}</source>
   <translation>訓練 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>validation error</source>
   <translation>驗證誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>training error</source>
   <translation>訓練誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>seconds</source>
   <translation>秒</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/plots.py" />
   <source>epoch</source>
   <translation>疊代回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/pool.py" />
   <source>Its process ended early, perhaps for lack of memory.</source>
   <translation>該處理程序提前結束，可能是記憶體不足。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>{count} diverged</source>
   <translation>{count} 次發散</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>{count} failed</source>
   <translation>{count} 次失敗</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>{done} of {count} run</source>
   <translation>已執行 {done}/{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median MSE on held-out rows. That is not a test score: the final network is tested separately.</source>
   <translation>按留出樣本上 MSE 的中位數排名。這不是測試得分：所保留的網路會另行測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median validation error. The test rows are kept for Results.</source>
   <translation>按驗證誤差的中位數排名。測試集留給「結果」頁使用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median leave-one-out error. The test rows are kept for Results.</source>
   <translation>按留一法誤差的中位數排名。測試集留給「結果」頁使用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Ranked by median training error, which rewards memorising: there are no validation rows.</source>
   <translation>沒有驗證集，因此按訓練誤差的中位數排名，這對過度擬合的網路有利。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>This model has no error to rank by, so the table gives its {curve}.</source>
   <translation>此模型沒有可用於排名的誤差，因此表中給出的是{curve}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>The curves are on different scales, so the table gives MSE in the target's units.</source>
   <translation>各曲線的尺度不同，因此表中給出按目標原單位計算的 MSE。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>These settings give the configurations different training rows.</source>
   <translation>在這些設定下，各方案的訓練樣本並不相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Validation</source>
   <translation>驗證</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Leave-one-out</source>
   <translation>留一法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Training</source>
   <translation>訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Median</source>
   <translation>中位數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Held out</source>
   <translation>留出樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Configuration</source>
   <translation>對比方案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Range</source>
   <translation>範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Epochs</source>
   <translation>回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>At goal</source>
   <translation>達標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/ranking.py" />
   <source>Remark</source>
   <translation>備註</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/comparison/selection.py" />
   <source>These settings won a comparison of {count} configurations. So that this does not flatter the test score, each fold is predicted by the configuration that wins without its rows.</source>
   <translation>這組設定在 {count} 個對比方案中勝出。為避免測試得分虛高，每一折都由不計該折樣本時勝出的方案來預測。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>Partial dependence on {names}</source>
   <translation>對 {names} 的部分相依</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>Mean prediction over {count} training {count:row|rows}. It shows no cause, and is a guess where rows are few or inputs are correlated.</source>
   <translation>{count} 個訓練樣本上的平均預測值。它不說明因果關係；在樣本稀少或輸入相關之處只是推測。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>training rows</source>
   <translation>訓練集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>deciles of the rows</source>
   <translation>樣本的十分位數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>These two inputs have too many labels to draw together. Choose one of them.</source>
   <translation>這兩個輸入的標籤太多，無法畫在一起。請只選其中一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>Partial dependence takes one input, or two different ones.</source>
   <translation>部分相依需要一個輸入，或兩個不同的輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>The network has no input “{name}”. Choose from {names}.</source>
   <translation>網路沒有輸入「{name}」。請從 {names} 中選擇。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/dependence.py" />
   <source>“{name}” is constant in the training rows. Choose another input.</source>
   <translation>「{name}」在訓練集中是常數。請另選一個輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Shuffling</source>
   <translation>置換重要性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Garson</source>
   <translation>Garson 演算法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Olden</source>
   <translation>Olden 連結權重法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Mean impact value</source>
   <translation>平均影響值（MIV）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sobol indices</source>
   <translation>Sobol 指數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>{first} {second}</source>
   <translation>{first}{second}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>First-order index</source>
   <translation>一階指數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>input</source>
   <translation>輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>There is no method “{name}”. Choose one of {names}.</source>
   <translation>沒有「{name}」這種方法。請從 {names} 中選擇。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Accuracy lost, points</source>
   <translation>準確率下降（百分點）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Rise in RMSE</source>
   <translation>RMSE 增量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>It gives no direction, and inputs that carry the same information can hide each other.</source>
   <translation>它不反映影響的方向；含有相同資訊的輸入可能互相掩蓋。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Garson's and Olden's methods need layers of weights, as in one back-propagation network. Choose another method.</source>
   <translation>Garson 演算法和 Olden 連結權重法需要像單一倒傳遞網路那樣的分層權重。請另選一種方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Share of the weights, %</source>
   <translation>權重占比（%）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Garson: each input's share of the absolute weights on the way to the output. It gives no direction, ignores biases and saturation, and changes with the initial weights.</source>
   <translation>Garson 演算法：各輸入在通往輸出的權重絕對值中所占的比例。它不反映方向，不考慮偏權值與飽和，且隨初始權重而變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>An input with labels has a weight for each label, which inflates its share.</source>
   <translation>類別型輸入的每個標籤各有權重，因此其占比偏高。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sum of weight products</source>
   <translation>權重乘積之和</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Olden: the products of the weights along each path, summed. The sign is the direction. An effect that rises and then falls can cancel, and the size changes with the initial weights.</source>
   <translation>Olden 連結權重法：把每條路徑上的權重相乘再求和，正負號表示方向。先升後降的影響可能互相抵消，數值大小隨初始權重而變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>These weights are the small network's, not the committee's.</source>
   <translation>這裡用的是小網路的權重，而不是集成的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>The inputs are not scaled, so their weights also reflect their units.</source>
   <translation>輸入未經正規化，因此權重還受單位影響。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>An input with labels has no direction: it shows its highest label less its lowest.</source>
   <translation>類別型輸入沒有方向：所示為最高的標籤與最低的標籤之差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Mean impact value: the prediction with an input 10% higher, less that with it 10% lower, averaged over {count} training {count:row|rows}. The sign is the direction. It favours inputs that lie far from zero, and opposite effects cancel.</source>
   <translation>平均影響值：某輸入增加 10% 與減少 10% 時的預測值之差，在 {count} 個訓練樣本上取平均，正負號表示方向。它偏向取值遠離零的輸入，且方向相反的影響會互相抵消。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>A date moves by 10% of its range: {names}.</source>
   <translation>日期按其範圍的 10% 增減：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Change in probability</source>
   <translation>機率的變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Change in prediction</source>
   <translation>預測值的變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sobol indices take at most {most} inputs, and this network has {count}. Choose another method.</source>
   <translation>Sobol 指數最多支援 {most} 個輸入，而此網路有 {count} 個。請另選一種方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Some predictions within the training range are not finite. Train the network again.</source>
   <translation>訓練範圍內有些預測值不是有限數。請重新訓練網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Sobol: the share of the prediction's variance due to an input alone (first-order), and with its interactions (total). Inputs vary evenly and independently over their training ranges, so where they are correlated, it includes mixes that no row has.</source>
   <translation>Sobol 指數：預測值的變異數中，由某輸入單獨引起的比例（一階），以及連同交互作用的比例（總效應）。各輸入在訓練範圍內獨立、均勻地取值，因此輸入相關時，會包含樣本中不存在的組合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/explaining/importance.py" />
   <source>Total index</source>
   <translation>總效應指數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Target “{target}”: {finding}</source>
   <translation>目標「{target}」：{finding}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>{share} right</source>
   <translation>準確率 {share}</translation>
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
   <translation>過度擬合：訓練集上 {train}，而測試集上 {test}。需要更多的樣本，或更簡單的網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Use fewer hidden units</source>
   <translation>減少隱藏神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than a constant prediction: {network} against {baseline}. These inputs may say nothing about the target.</source>
   <translation>並不比始終預測同一個值更好：網路 {network}，基準 {baseline}。這些輸入可能與目標無關。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than a linear model: {network} against {baseline}. The simpler model is easier to defend.</source>
   <translation>並不比線性模型更好：網路 {network}，線性模型 {baseline}。更簡單的模型更有說服力。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Remove the hidden layer</source>
   <translation>去掉隱藏層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Boosted trees do better, by more than chance: {baseline} against the network's {network}. A network may be the wrong tool for this table, or may need other settings.</source>
   <translation>梯度提升樹更好，且差距超出隨機波動：其結果為 {baseline}，網路為 {network}。類神經網路可能不適合這份資料，或需要換一組設定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Look further back</source>
   <translation>增加落後期數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Only copying the last value: {network}, and a plain copy has {baseline}. Its curve looks close, but it predicts no change.</source>
   <translation>只是在照搬上一個值：網路 {network}，直接照搬 {baseline}。曲線看似貼近，卻預見不到任何變化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than repeating the last value: {network} against {baseline}.</source>
   <translation>並不比重複上一個值更好：網路 {network}，基準 {baseline}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>No better than repeating the last season: {network} against {baseline}.</source>
   <translation>不優於重複上一週期：{network}，對比 {baseline}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Outside the training range: {share} of the test rows have a value of {names} unlike any in the training rows, so the predictions there are extrapolations.</source>
   <translation>超出訓練範圍：{share} 的測試樣本中，{names} 的值與訓練樣本都不相近，其預測結果屬於外推，並不可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>{names} alone gives away “{target}”. If it is computed from the target, or known only afterwards, these scores are too good to be true.</source>
   <translation>僅憑 {names} 就能得知「{target}」。如果它是由目標算出的，或者事後才能知道，那麼這些指標好得不可信。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Never or hardly ever predicted: {names}, with {hits} of {rows} rows found. The accuracy hides this. Raise the cost of missing such a class, or add rows of it.</source>
   <translation>從未或幾乎從未被預測到的類別：{names}，{rows} 個樣本中只找出 {hits} 個。準確率掩蓋了這一點。請提高漏判該類別的代價，或增加該類別的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Balance the classes</source>
   <translation>同等對待各類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/__init__.py" />
   <source>Use back-propagation, and balance the classes</source>
   <translation>改用反向傳播，並同等對待各類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/findings/outliers.py" />
   <source>“{target}” has {count} {count:value|values} far from all the others, up to {value} (rows: {rows}). Such values rule the training and the scores. If they are mistakes, correct them or empty their cells.</source>
   <translation>「{target}」有 {count} 個值遠離其餘各值，最遠的是 {value}（列：{rows}）。這類值會左右訓練和評分。如果是輸入錯誤，請更正或清空這些儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Dashed: predicted = measured. Solid: the least-squares line.</source>
   <translation>虛線：預測值 = 實測值。實線：最小平方擬合線。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Solid: the least-squares line. Test points come from before the final network learned from all the rows.</source>
   <translation>實線：最小平方擬合線。測試點是在最終網路學習全部樣本之前得到的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>{part}: R = {r}</source>
   <translation>{part}：R = {r}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Regression of {name}</source>
   <translation>{name} 的迴歸圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>predicted</source>
   <translation>預測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>predicted − measured</source>
   <translation>預測值 − 實測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Rows</source>
   <translation>樣本數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Errors in {name} ({part})</source>
   <translation>{name} 的誤差分布（{part}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>A good fit leaves one narrow peak at zero.</source>
   <translation>擬合良好時，只在零附近有一個窄峰。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>sample, in the table's order</source>
   <translation>樣本序號（按表中順序）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/fit_figures.py" />
   <source>Measured and predicted ({part})</source>
   <translation>實測值與預測值對比（{part}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Train on all rows</source>
   <translation>用全部樣本訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The network has not learned from the last {count} {count:row|rows}.</source>
   <translation>網路沒有學習最後 {count} 個樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Use the network alone</source>
   <translation>只用網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The forecast is {share:.0f}% the network's and the rest exponential smoothing's.</source>
   <translation>預報值中網路佔 {share:.0f}%，其餘來自指數平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>From step {step} the network would read an empty cell, so the smoothing stands alone.</source>
   <translation>從第 {step} 步起網路會讀到空儲存格，因此只用指數平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The forecast grows without limit after {count} {count:step|steps}. Ask for fewer.</source>
   <translation>預報在 {count} 步之後無限增大。請減少步數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Step {step} needs values of {names} that the table does not have. Add rows with those values and an empty target, or leave those inputs out.</source>
   <translation>第 {step} 步需要 {names} 的值，但表中沒有。請新增含有這些值且目標為空的列，或去掉這些輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Use the target's past alone</source>
   <translation>只用目標的歷史值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Step {step} looks back to an empty cell or a blank line near the end of {file}. Fill that gap, or use fewer lags.</source>
   <translation>第 {step} 步需要用到 {file} 末尾附近的空儲存格或空白列。請補上缺口，或減少落後期數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>At step {step} the forecast leaves the range that training saw. A network tends to level off out there, even if the series does not.</source>
   <translation>預報在第 {step} 步超出了訓練資料的範圍。在此範圍之外，即使序列仍在變化，網路也往往趨於平緩。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>There is no band: the series allows {count} trial {count:forecast|forecasts}, and {needed} are needed.</source>
   <translation>沒有預報區間：此序列只能做 {count} 次試報，而至少需要 {needed} 次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The {level:g}% band rests on {count} trial forecasts a step, by networks that had seen only earlier rows.</source>
   <translation>{level:g}% 區間依據每步 {count} 次試報得出，試報所用的網路只用更早的樣本訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>No trial reached beyond step {step}, so from there the band only grows by a rule.</source>
   <translation>試報最遠只到第 {step} 步，此後的區間僅按經驗規則加寬。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>After step {step} there are too few trials for a band.</source>
   <translation>第 {step} 步之後試報次數太少，無法給出區間。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The band takes {names} as known exactly.</source>
   <translation>此區間假定 {names} 是準確已知的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The number of steps is a whole number from 1 to {most}.</source>
   <translation>步數應為 1 到 {most} 的整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The band's level is a share between 0 and 1, such as 0.8.</source>
   <translation>區間的信賴水準應在 0 與 1 之間，例如 0.8。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>The dates in “{column}” are unevenly spaced, so this network only fits a curve to the time, and cannot forecast. Give one value for each week, month or year. Or set lags, which takes the readings as even steps.</source>
   <translation>「{column}」中的日期間隔不均勻，因此該網路只是對時間擬合曲線，無法預報。請每週、每月或每年給出一個值；或設定落後期，把各次讀數視為等間隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>This network does not predict a series from earlier rows, so it cannot forecast. Train one with lags.</source>
   <translation>此網路不是根據先前的樣本來預測序列的，因此無法預報。請訓練一個帶落後期的網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>A forecast needs a numeric target, and this one is taken as class labels.</source>
   <translation>預報需要數值型目標，而此目標被當作類別標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Treat them as numeric</source>
   <translation>按迴歸處理</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>A forecast continues one series, and “{column}” marks several. Train on one of them alone.</source>
   <translation>預報只能延續一個序列，而「{column}」標出了多個。請只用其中一個來訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/forecaster.py" />
   <source>Training diverged, so this network cannot forecast. Train it with a smaller rate.</source>
   <translation>訓練已發散，此網路無法預報。請用更小的學習率重新訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>Measured</source>
   <translation>實測</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>Forecast</source>
   <translation>預報</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>{level:g}% band</source>
   <translation>{level:g}% 區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/forecast/plot.py" />
   <source>row</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>A pixel's size is a number of metres above 0.</source>
   <translation>像素大小應為大於 0 的公尺數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>The opacity lies between 0 and 1.</source>
   <translation>不透明度應在 0 與 1 之間。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>A map is saved as PNG. End the name of {file} with .png.</source>
   <translation>分類圖儲存為 PNG。請讓 {file} 的名稱以 .png 結尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>This network did not learn from a folder of images, so it cannot classify {file}.</source>
   <translation>此網路不是用影像資料夾訓練的，因此無法對 {file} 分類。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>Only a network that classifies the pixels of an image with a mask can map an image.</source>
   <translation>只有用影像及其遮罩訓練的像素分類網路才能產生分類圖。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>{file} has no pixel with a value.</source>
   <translation>{file} 中沒有任何有值的像素。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>The network learned from colours, and {file} is grey.</source>
   <translation>網路是用彩色影像訓練的，而 {file} 是灰階影像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>{share:.0%} of the pixels lie outside the training range, so their class is a guess.</source>
   <translation>{share:.0%} 的像素超出訓練範圍，其類別並不可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/image_map.py" />
   <source>Pixels at or beside a missing value have no class ({count:,}).</source>
   <translation>位於遺漏值處或其旁邊的像素沒有類別（{count:,} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>Each input is raised for one step, by about its standard deviation. Inputs that move together share an effect, so read their curves together.</source>
   <translation>每個輸入在一個時間步內增加約一個標準差。同步變化的輸入會分攤影響，它們的曲線應合起來看。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>{unit} after the pulse</source>
   <translation>脈衝後的時間（{unit}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>change in {name}</source>
   <translation>{name} 的變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>Response to a pulse: {pulse}</source>
   <translation>脈衝響應：{pulse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/pulse.py" />
   <source>Response to a pulse of each input</source>
   <translation>各輸入的脈衝響應</translation>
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
   <translation>測試中的預測</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>test period</source>
   <translation>測試期</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>Measured and predicted {name} over time</source>
   <translation>{name} 的實測值與預測值歷線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/in_time/record.py" />
   <source>{title}, {count} {count:step|steps} ahead</source>
   <translation>{title}（提前 {count} 步）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>{level:g}% interval</source>
   <translation>{level:g}% 預測區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>held-out rows</source>
   <translation>保留樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>rows, from the narrowest interval to the widest</source>
   <translation>樣本（依區間由窄到寬排列）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>rows, from the lowest prediction to the highest</source>
   <translation>樣本（依預測值由低到高排列）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>measured − predicted</source>
   <translation>實測值 − 預測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Prediction intervals for {name}</source>
   <translation>{name} 的預測區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Narrowest</source>
   <translation>最窄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Widest</source>
   <translation>最寬</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Widths of the prediction intervals</source>
   <translation>預測區間的寬度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Level</source>
   <translation>信賴水準</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>From the lower end to the upper, on the held-out rows. The method is conformal prediction.</source>
   <translation>保留樣本上區間下限到上限的距離。所用方法為共形預測。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>the prediction</source>
   <translation>預測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>Their width varies with {names}.</source>
   <translation>區間寬度隨 {names} 變化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/interval_plots.py" />
   <source>No change in the size of the errors was found, so the width is even.</source>
   <translation>未發現誤差大小有規律地變化，因此區間等寬。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Only a network that predicts numbers has intervals. Leave out the level.</source>
   <translation>只有預測數值的網路才有預測區間。請不要指定信賴水準。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Training diverged, so there is no interval. Train again with a lower rate.</source>
   <translation>訓練已發散，因此沒有預測區間。請降低學習率後重新訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>A {level:g}% interval needs {needed} held-out errors, and this network has {count}. Choose a lower level, or test on more rows.</source>
   <translation>{level:g}% 預測區間需要 {needed} 個保留樣本的誤差，而此網路只有 {count} 個。請降低信賴水準，或增加測試樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>The {level:g}% intervals are calibrated on {count} held-out {count:error|errors}. Expect them to hold {least} to {most}% of new values of the same kind.</source>
   <translation>{level:g}% 預測區間由 {count} 個保留樣本的誤差校準，預計可涵蓋 {least}% 至 {most}% 的同類新資料。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Back-test</source>
   <translation>回測</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Cross-validate</source>
   <translation>改用交叉驗證</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Intervals need errors on rows that the network never learned from, and of imported weights that is not known. Train a network here instead.</source>
   <translation>預測區間需要未參與訓練的樣本上的誤差，而匯入的權重用過哪些樣本無從得知。請在本軟體中訓練網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Intervals need the errors of cross-validation. Let training reach its end.</source>
   <translation>預測區間需要交叉驗證的誤差。請讓訓練進行到結束。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/calibration.py" />
   <source>Intervals need errors on rows that the network never learned from, and no row was held out. Train again with test rows, or with cross-validation (holdout=folds).</source>
   <translation>預測區間需要未參與訓練的樣本上的誤差，但沒有保留任何樣本。請保留測試集或使用交叉驗證（holdout=folds）重新訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/conformal.py" />
   <source>An interval's level is a share between 0 and 1, such as 0.9.</source>
   <translation>預測區間的信賴水準應在 0 與 1 之間，例如 0.9。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/intervals/coverage.py" />
   <source>They hold {inside} of {count} measured values ({share}) that had no part in calibrating them.</source>
   <translation>在未參與校準的 {count} 個實測值中，有 {inside} 個（{share}）落在區間內。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/constraints.py" />
   <source>A search has no earlier rows. Take lag out of “{formula}”.</source>
   <translation>最佳化時沒有更早的樣本。請移除「{formula}」中的 lag。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/constraints.py" />
   <source>“{formula}” is no condition. Compare two values, as in a + b &lt;= 1.</source>
   <translation>「{formula}」不是條件。請比較兩個值，如 a + b &lt;= 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>No whole number lies within the bounds of “{column}”.</source>
   <translation>「{column}」的上下限之間沒有整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>“{column}” holds labels or dates, so it can only be fixed.</source>
   <translation>「{column}」是標籤或日期，只能固定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>Training never saw “{label}” in “{column}”. Its labels are: {names}.</source>
   <translation>訓練時「{column}」中沒有出現過「{label}」。它的標籤有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>“{column}” needs a date, such as 2024-03-31.</source>
   <translation>「{column}」需要日期，如 2024-03-31。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>Only a network that predicts a target has best inputs.</source>
   <translation>只有預測目標欄的網路才能尋找最佳輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>The search needs the rows that trained these weights. Import them with their table.</source>
   <translation>最佳化需要訓練這些權重所用的樣本。請連同資料表一起匯入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>This network's prediction depends on earlier rows, so no one row of inputs is best. Predict a file for each scenario instead.</source>
   <translation>此網路的預測結果取決於更早的樣本，因此不存在單獨一組最佳輸入。請改為對每個情境預測一個檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/inputs.py" />
   <source>The search takes at most {most} inputs. Train on fewer.</source>
   <translation>最佳化最多支援 {most} 個輸入。請用更少的輸入訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No inputs were found that bring “{column}” to {value:g}.</source>
   <translation>未找到能使「{column}」達到 {value:g} 的輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Other inputs may reach the same value.</source>
   <translation>其他輸入也可能達到同一個值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Outside the training range, so an extrapolation: {names}.</source>
   <translation>超出訓練範圍，屬於外插：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Predicted beyond every value measured in training: {names}.</source>
   <translation>預測結果超出了訓練樣本的全部實測值：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No training row is like these inputs, so the prediction may be far out, and so may any interval. Search again near the data for a safer result.</source>
   <translation>沒有與這組輸入相近的訓練樣本，預測結果及其區間都可能偏差很大。限制在資料附近重新搜尋，結果較可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The nearest training row is row {row}, at a distance of {distance:.2g}, where an input's range is 1, and 95% of the training rows have a neighbour within {usual:.2g}.</source>
   <translation>最近的訓練樣本在第 {row} 列，距離為 {distance:.2g}（各輸入的範圍記為 1）。95% 的訓練樣本在 {usual:.2g} 以內有近鄰。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>At a bound: {names}.</source>
   <translation>位於上限或下限：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>A search favours inputs where the network errs in its favour. Confirm the result by experiment.</source>
   <translation>最佳化容易選中網路預測偏樂觀的位置。請以試驗驗證結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Column</source>
   <translation>欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Value</source>
   <translation>值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Nearest row</source>
   <translation>最近的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The best inputs</source>
   <translation>最佳輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>near the data</source>
   <translation>靠近資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>far from the data</source>
   <translation>遠離資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Along the front, one aim improves only at the cost of another.</source>
   <translation>在前緣上，改善一個目標必然使另一個目標變差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Pareto front</source>
   <translation>柏拉圖前緣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The compromise among {count} points of the Pareto front:</source>
   <translation>柏拉圖前緣 {count} 個點中的折衷解：</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>Give 1 to {most} aims: to maximise, to minimise or to reach.</source>
   <translation>請給出 1 到 {most} 個最佳化目標：最大化、最小化或達到某值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The seed is a whole number, 0 or more.</source>
   <translation>亂數種子應為不小於 0 的整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>“{column}” has two aims. Keep one.</source>
   <translation>「{column}」有兩個最佳化目標。請只保留一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No inputs were found that meet {names} along with the rest. Widen the bounds, or ease a constraint.</source>
   <translation>未找到同時滿足 {names} 和其餘條件的輸入。請放寬上下限或限制條件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>No inputs near the data meet the bounds and constraints. Ease them, or search farther.</source>
   <translation>資料附近沒有滿足上下限和限制條件的輸入。請放寬條件，或擴大搜尋範圍。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/optimum.py" />
   <source>The aim or an input's formula has no value within these bounds. Check the formulas.</source>
   <translation>在此上下限內，最佳化目標或某個輸入的公式沒有值。請檢查公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” is no input or prediction of this network. Those are: {names}.</source>
   <translation>「{column}」不是此網路的輸入或預測結果。可用的有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” is both bounded and fixed. Choose one.</source>
   <translation>「{column}」既有上下限又被固定。請只選一種。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” follows from the inputs, so it cannot be kept whole.</source>
   <translation>「{column}」由輸入決定，不能限定為整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>Every input is fixed, so there is nothing to search. Let one vary.</source>
   <translation>所有輸入都已固定，無從搜尋。請至少讓一個輸入可變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/problem.py" />
   <source>“{column}” is a class. Aim at a probability, such as p({label}).</source>
   <translation>「{column}」是類別。請以機率為最佳化目標，如 p({label})。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>reach, bounds and fix each take a dict, by column name.</source>
   <translation>reach、bounds 和 fix 都需要以欄名為鍵的字典。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>“{column}” needs a number, not “{text}”.</source>
   <translation>「{column}」需要數值，而不是「{text}」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>The bounds of “{column}” need a lower and an upper end.</source>
   <translation>「{column}」的範圍需要下限和上限。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/optimising/request.py" />
   <source>“{column}” cannot run from {low:g} up to {high:g}. Give both ends, the lower first.</source>
   <translation>「{column}」的下限 {low:g} 大於上限 {high:g}。請給出兩端，下限在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>One row gives nothing to scale by, so it is used as it is.</source>
   <translation>只有一個樣本，無法正規化，因此按原值使用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Rows whose target is far from all the others are left out of training, but not out of the test (rows: {rows}). If they are mistakes, correct them or empty their cells.</source>
   <translation>目標值遠離其餘樣本的樣本不參與訓練，但仍計入測試（列：{rows}）。如果是輸入錯誤，請更正或清空這些儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Train on them</source>
   <translation>用它們訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Keep the file's order</source>
   <translation>保持檔案中的順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>The rows are read oldest first, by “{column}”.</source>
   <translation>樣本按「{column}」從早到晚讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>A fading memory needs a numeric input other than the time and the target.</source>
   <translation>衰減記憶需要一個時間和目標以外的數值輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Use no memory</source>
   <translation>不使用記憶</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Whole sequences are held out for testing: {count} {count:row|rows}.</source>
   <translation>留出完整的序列用於測試：共 {count} 個樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>The last rows in time are held out for testing ({count} in all).</source>
   <translation>留出時間上最後的樣本用於測試（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>With only {count} {count:row|rows}, all the data is used for training and none for testing.</source>
   <translation>只有 {count} 個樣本，因此全部用於訓練，不做測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>A back-test needs rows that are steps in time.</source>
   <translation>回測要求各樣本按時間先後排列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>Take them as a sequence</source>
   <translation>當作序列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>The last {count} {count:row is|rows are} back-tested, by networks that learned only from earlier rows. The final network is refitted on all the rows.</source>
   <translation>對最後 {count} 個樣本做回測，所用網路只學習更早的樣本。最終保留的網路用全部樣本重新擬合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plan.py" />
   <source>{count} {count:row is|rows are} too few for this split: {train} for training, {validation} for validation and {test} for testing.</source>
   <translation>{count} 個樣本太少，不夠這樣劃分：訓練 {train} 個，驗證 {validation} 個，測試 {test} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Your rows</source>
   <translation>您的資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Cross-validation</source>
   <translation>交叉驗證</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>{scored}, one step</source>
   <translation>{scored}（單步）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Scores</source>
   <translation>評估指標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>None</source>
   <translation>無</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>predicted {name}</source>
   <translation>{name} 預測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>measured {name}</source>
   <translation>{name} 實測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Predicted against measured</source>
   <translation>預測值與實測值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Residuals</source>
   <translation>殘差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>A good fit leaves a band with no shape.</source>
   <translation>擬合良好時，殘差呈沒有規律的帶狀。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Confusion matrix</source>
   <translation>混淆矩陣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>true class</source>
   <translation>真實類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Confusion matrix: a row for each true class, a column for each prediction.</source>
   <translation>混淆矩陣：每列是一個真實類別，每欄是一個預測類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Each class</source>
   <translation>各類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>class</source>
   <translation>類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Precision is hits ÷ (hits + false alarms), recall is hits ÷ (hits + misses), and F1 is their harmonic mean. The threat score is hits ÷ (hits + misses + false alarms).</source>
   <translation>精確率 = 命中數 ÷（命中數 + 誤報數），召回率 = 命中數 ÷（命中數 + 漏報數），F1 是二者的調和平均。TS 評分 = 命中數 ÷（命中數 + 漏報數 + 誤報數）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>{label}, AUC {auc}</source>
   <translation>{label}，AUC {auc}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>false alarm rate</source>
   <translation>誤報率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>hit rate</source>
   <translation>命中率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>ROC: each class against the rest</source>
   <translation>ROC：每個類別對其餘類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>ROC: the first {count} classes, each against the rest</source>
   <translation>ROC：前 {count} 個類別分別對其餘類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Input importance</source>
   <translation>輸入的重要性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>Response to {name}</source>
   <translation>對 {name} 的反應</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/plots_and_tables.py" />
   <source>The other inputs stay at their medians, or their most frequent labels.</source>
   <translation>其他輸入固定在各自的中位數或最常見的標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with an empty input at one of their delays have no prediction ({count} in all).</source>
   <translation>某個延遲處輸入為空的樣本沒有預測結果（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with an empty input have no prediction ({count} in all).</source>
   <translation>輸入為空的樣本沒有預測結果（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>To go more than one step past the last measured value, use a forecast.</source>
   <translation>若要在最後一個實測值之後預測多步，請使用預報。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with an empty input were predicted with a typical value of the training rows in its place ({count} in all).</source>
   <translation>輸入有空缺的樣本，已用訓練樣本的典型值填補後預測（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows outside the training range, where a prediction is an extrapolation ({count} in all).</source>
   <translation>有些樣本超出訓練範圍，其預測結果屬於外推，並不可靠（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>Rows with a value of {names} that training never saw, which turns no bit on ({count} in all).</source>
   <translation>有些樣本的 {names} 值在訓練中從未出現，不會使任何一個位元變為 1（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>There is no column “{column}”, so the rows are taken as one sequence.</source>
   <translation>沒有「{column}」欄，因此各樣本被當作一個序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>First rows that only fill the delay line have no prediction ({count} in all).</source>
   <translation>開頭僅用於填滿延遲線的樣本沒有預測結果（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/prediction.py" />
   <source>The earlier values given for training are taken to come before these rows too.</source>
   <translation>訓練時給出的先前值，也被視為位於這些樣本之前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>round {round}</source>
   <translation>第 {round} 輪</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>generation {generation}</source>
   <translation>第 {generation} 代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>epoch {epoch}</source>
   <translation>第 {epoch} 回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/replay.py" />
   <source>step {step}</source>
   <translation>第 {step} 步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>Use the small network</source>
   <translation>改用小網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>One small network ({size}) is easier to write down.</source>
   <translation>單一小網路（{size}）更便於寫成公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>One small network ({size}) is easier to write down: {small}, against the committee's {whole}.</source>
   <translation>單一小網路（{size}）更便於寫成公式：{small}，而集成為 {whole}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{rows} {rows:row|rows} in {count} clusters</source>
   <translation>{rows} 個樣本分為 {count} 個群集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{rows} {rows:row|rows} in one cluster</source>
   <translation>{rows} 個樣本同屬一個群集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{clustered}, and {count} in none</source>
   <translation>{clustered}，另有 {count} 個樣本不屬於任何群集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>cluster</source>
   <translation>群集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>Imported without data, so there is no score</source>
   <translation>匯入時沒有資料，因此沒有評估指標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>pattern</source>
   <translation>圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>test rows</source>
   <translation>測試集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>its training rows</source>
   <translation>訓練集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>rows that it may have been trained on</source>
   <translation>可能參與過訓練的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>{right} of {rows} right, on {where}</source>
   <translation>在{where}上，{rows} 個樣本中 {right} 個正確</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>RMSE {rmse}, on {where}</source>
   <translation>在{where}上，RMSE 為 {rmse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>error</source>
   <translation>誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/results.py" />
   <source>error %</source>
   <translation>誤差 %</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The weights were imported, so no row is known to be new to them.</source>
   <translation>權重是匯入的，因此無法確定哪些樣本未參與訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>{count} test {count:row was|rows were} predicted after training, stopping and choosing without them. The final network then learned from all the rows.</source>
   <translation>{count} 個測試樣本未參與訓練、停止和選擇，其預測用於評分。最終網路隨後用全部樣本訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The test rows are scored once training has reached its end.</source>
   <translation>訓練結束後才對測試集評分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The latest rows were predicted by a network that knew only earlier rows. The final network learned from them all.</source>
   <translation>最近的樣本由只學過更早樣本的網路預測。最終保留的網路學習了全部樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>The last rows were predicted in {folds} blocks, each by a network that knew only earlier rows. The final network learned from them all.</source>
   <translation>最後的樣本分 {folds} 段預測，每段所用的網路只用更早的樣本訓練。最終保留的網路用全部樣本訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>Cross-validation in {folds} folds: each row was predicted by a network that was not trained on it. The final network learned from them all.</source>
   <translation>經 {folds} 折交叉驗證，每個樣本都由未用它訓練的網路預測。最終保留的網路用全部樣本訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>Cross-validation runs once training has reached its end.</source>
   <translation>訓練結束後，將對各樣本做交叉驗證。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>{count} test {count:row was|rows were} held out and played no part in training.</source>
   <translation>留出 {count} 個樣本作為測試集，它們完全沒有參與訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>No row was held out for testing, so these scores say nothing about new data.</source>
   <translation>沒有留出測試集，因此這些指標不能說明在新資料上的表現。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scored.py" />
   <source>This network has no target, so it is described on the rows it was given.</source>
   <translation>此網路沒有目標，因此只描述它在給定樣本上的情況。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>One small network</source>
   <translation>單一小網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Plain restarts</source>
   <translation>普通重啟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Linear model</source>
   <translation>線性模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Boosted trees</source>
   <translation>梯度提升樹</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Last value</source>
   <translation>上一個值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>The mean</source>
   <translation>平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/baselines.py" />
   <source>Majority class</source>
   <translation>最常見的類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Network alone</source>
   <translation>僅網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Seasonal naive</source>
   <translation>季節樸素法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Theta</source>
   <translation>Theta 法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>RMSE {rmse}, one step ahead</source>
   <translation>提前 1 步預報的 RMSE 為 {rmse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>RMSE {rmse}, 1 to {steps} steps ahead</source>
   <translation>提前 1 至 {steps} 步預報的 RMSE 為 {rmse}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>Forecasts were made from {count} of the last rows, by networks that had learned only earlier rows.</source>
   <translation>從末尾的 {count} 個起點滾動預報，所用網路只學習過更早的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>{told} The test period is too short for the horizon of {horizon}.</source>
   <translation>{told}測試期短於 {horizon} 步的預報步長。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/horizon.py" />
   <source>{told} The other inputs were taken as known.</source>
   <translation>{told}其他輸入視為已知。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Support vectors take too long on more than {most} rows.</source>
   <translation>樣本超過 {most} 個時，支援向量機耗時過長。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Support vectors (SVR)</source>
   <translation>支援向量迴歸（SVR）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Support vectors (SVM)</source>
   <translation>支援向量機（SVM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Random forest</source>
   <translation>隨機森林</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/rivals.py" />
   <source>Gradient boosting</source>
   <translation>梯度提升樹</translation>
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
   <translation>準確率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Right</source>
   <translation>正確數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Kappa</source>
   <translation>Kappa 係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>AUC</source>
   <translation>AUC</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Stable patterns</source>
   <translation>穩定圖樣數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Categories</source>
   <translation>類別數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>With no match</source>
   <translation>未匹配</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Quantisation</source>
   <translation>量化誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Topographic</source>
   <translation>拓撲誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Purity</source>
   <translation>純度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Adjusted Rand</source>
   <translation>調整蘭德指數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Objective</source>
   <translation>目標函數</translation>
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
   <translation>命中數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Misses</source>
   <translation>漏報數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>False alarms</source>
   <translation>誤報數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Precision</source>
   <translation>精確率</translation>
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
   <translation>TS 評分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>Test</source>
   <translation>測試集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/scores.py" />
   <source>undefined</source>
   <translation>無定義</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>split at random</source>
   <translation>隨機劃分時</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>with each group of rows kept together</source>
   <translation>同組樣本不拆開時</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>on the latest rows</source>
   <translation>在最近的樣本上</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>with neighbouring rows kept together</source>
   <translation>相鄰樣本不拆開時</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>{share} right {how}</source>
   <translation>{how}準確率為 {share}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>R² {r2} {how}</source>
   <translation>{how} R² 為 {r2}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/scoring/testing.py" />
   <source>The rows may not be independent, so they were tested in two ways: {lower}, and {higher}. The lower score is reported first, since a test row is easy when one much like it has been learned.</source>
   <translation>樣本之間可能不獨立，因此用兩種方式測試：{lower}；{higher}。以較低的評分為準，因為學過很相似的樣本後，測試樣本就容易預測。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search beat plain restarts on the test rows: {scores}. Another seed may not repeat this.</source>
   <translation>在測試集上，搜尋初始權重優於普通重啟：{scores}。換一個亂數種子未必如此。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search did worse than plain restarts on the test rows: {scores}.</source>
   <translation>在測試集上，搜尋初始權重不如普通重啟：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search gained nothing beyond the noise on the test rows: {scores}.</source>
   <translation>在測試集上，搜尋初始權重沒有帶來超出隨機波動的改進：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>The search gained nothing on the test rows: {scores}.</source>
   <translation>在測試集上，搜尋初始權重沒有帶來改進：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>With no test rows, no gain from the search can be claimed. On the training rows: {scores}.</source>
   <translation>沒有測試集，不能斷言搜尋初始權重帶來了改進。在訓練集上：{scores}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/searched.py" />
   <source>{searched}, against {plain} from {count} plain {count:restart|restarts} at {share} of the cost</source>
   <translation>{searched}；{count} 次普通重啟（計算量為其 {share}）為 {plain}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>This network has no target, so there is no prediction to explain.</source>
   <translation>此網路沒有目標，因此沒有可解釋的預測結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>This method needs rows of data. Import the network again, with a table.</source>
   <translation>這種方法需要樣本資料。請連同資料表重新匯入網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>A network with a state has no prediction for one row by itself. Use shuffling.</source>
   <translation>有狀態的網路無法單獨預測一個樣本。請使用置換重要性。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>Permutation importance: the harm done by shuffling each input, on test rows.</source>
   <translation>在測試集上逐個打亂輸入所造成的效能下降。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>Permutation importance: the harm done by shuffling each input, for members that did not learn from the row.</source>
   <translation>置換重要性：打亂每個輸入造成的損失，由未學習過該樣本的成員計算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>Permutation importance: the harm done by shuffling each input, on rows that the final network learned from. It shows what the network uses, which may not hold for new data.</source>
   <translation>在最終網路學習過的樣本上逐個打亂輸入來衡量效能下降。它表明網路用到了哪些輸入，對新資料未必成立。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/sensitivity.py" />
   <source>probability</source>
   <translation>機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Take differences</source>
   <translation>做差分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>With the lags set, the network reads the values as they are.</source>
   <translation>已指定滯後階數，網路直接讀取原值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>“{column}” is forecast from its own past, {lags} rows back.</source>
   <translation>用「{column}」自身的歷史值預報，滯後 {lags} 期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Fit a curve to the time instead</source>
   <translation>改為對時間擬合曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Forecasts average the network with exponential smoothing.</source>
   <translation>預報值是網路與指數平滑的加權平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>The dates give a season of {count} rows.</source>
   <translation>根據日期，季節週期為 {count} 期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Use no season</source>
   <translation>不考慮季節</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Its swings grow with its level, so the network learns its logarithm.</source>
   <translation>波動隨水準增大，因此網路學習其對數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Take no logarithm</source>
   <translation>不取對數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>Take no differences</source>
   <translation>不做差分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>It may have no steady level, so the network learns each row's change.</source>
   <translation>序列可能不平穩，因此網路學習逐期變化量。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/choices.py" />
   <source>The network learns the change from a season before.</source>
   <translation>網路學習相對上一週期同期的變化量。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>“{column}” holds {value:g}, which has no logarithm.</source>
   <translation>「{column}」含有 {value:g}，無法取對數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>A logarithm or a difference needs measured values, so it cannot read before the first row.</source>
   <translation>對數和差分需要實測值，不能讀取第一列之前的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>Leave out the first rows</source>
   <translation>去掉開頭的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>These settings need one numeric series that is predicted from its own past: {names}.</source>
   <translation>這些設定只適用於由自身歷史值預測的單個數值序列：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/series/planning.py" />
   <source>Forget them</source>
   <translation>清除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>{votes} of {count} restarts predict {label}</source>
   <translation>{count} 次重啟中有 {votes} 次預測為 {label}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>{count} restarts: 8 in 10 predict from {low} to {high}</source>
   <translation>{count} 次重啟：80% 的預測結果在 {low} 到 {high} 之間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>{label}: {votes}</source>
   <translation>{label}：{votes}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>each restart</source>
   <translation>各次重啟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>the restart that is kept</source>
   <translation>保留的一次</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>measured, {value}</source>
   <translation>實測值 {value}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>restart</source>
   <translation>重啟序號</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>Restarts that end at different errors have found different minima, or need more epochs.</source>
   <translation>各次重啟的最終誤差不同，說明它們收斂到了不同的極小值，或者還需要更多回合訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>The training error that each restart reached</source>
   <translation>各次重啟的訓練誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>Fitness is the error on the training rows before back-propagation, so lower is fitter.</source>
   <translation>適應度是倒傳遞之前在訓練集上的誤差，因此越小越好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/spread.py" />
   <source>The search for initial weights</source>
   <translation>初始權重的搜尋過程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/study.py" />
   <source>scoring: plain restarts at the same cost</source>
   <translation>正在評分：同等計算量的普通重啟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/study.py" />
   <source>scoring: training again without the test rows</source>
   <translation>正在評估：不含測試集重新訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/analysis/study.py" />
   <source>scoring, fold {fold} of {count}</source>
   <translation>正在評估，第 {fold}/{count} 折</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>There is no configuration “{name}”. They are: {names}.</source>
   <translation>沒有「{name}」方案。現有的方案：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>The comparison has no such run, or it diverged or could not run.</source>
   <translation>對比實驗中沒有這次試驗，或它已發散或無法執行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>Only a network that finished the comparison can be kept. The rivals are for comparison only.</source>
   <translation>只能保留完成了對比的網路。其他方法僅供對比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>The number of cores is a whole number, 1 or more.</source>
   <translation>核心數應為不小於 1 的整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/comparison.py" />
   <source>Each method tunes its own settings, so vary model alone.</source>
   <translation>各方法會自行調參，因此請只改變 model。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>This network does not predict classes, so it has no probabilities.</source>
   <translation>此網路不預測類別，因此沒有機率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>The network takes {needed} {needed:input|inputs} a row, and these rows have {count}.</source>
   <translation>網路的每個樣本需要 {needed} 個輸入，而這些樣本有 {count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>X has {rows} {rows:row|rows} and y has {count}. Give one row for each sample in both.</source>
   <translation>X 有 {rows} 列，而 y 有 {count} 列。兩者都應每個樣本占一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>“{column}” is both an input and a target. Choose one role for it.</source>
   <translation>「{column}」既是輸入又是目標。請只選一種用途。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>{model} is unsupervised and takes no target. Leave out y, or make it a column of X and name it as label.</source>
   <translation>{model} 不需要目標。請去掉 y，或把它作為 X 的一欄並用 label 指定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>{model} is unsupervised and takes no target. Leave out y.</source>
   <translation>{model} 不需要目標。請去掉 y。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/network.py" />
   <source>{file} has not been trained yet. Train it and save it first.</source>
   <translation>{file} 尚未訓練。請先訓練並儲存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/solution.py" />
   <source>This table holds patterns to learn. Use train, or set the problem.</source>
   <translation>此表格中是要學習的圖樣。請使用 train，或指定問題類型。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/api/solution.py" />
   <source>Give either a positive number of seconds or the setting epochs.</source>
   <translation>請給出正的秒數，或給出 epochs 設定，二者只選其一。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>There is no command “{name}”. Did you mean {close}?</source>
   <translation>沒有「{name}」指令。您是指 {close} 嗎？</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>This needs more memory than there is. Use fewer rows or a smaller network.</source>
   <translation>記憶體不足。請減少樣本數，或使用更小的網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Design, train and watch classical neural networks. With no command, the window opens.</source>
   <translation>設計、訓練並觀察經典類神經網路。不帶指令時開啟視窗。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Open the window, with a table, a project or a sample in it.</source>
   <translation>開啟視窗，並載入表格、專案或範例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>{file} was not found. Check its name and folder.</source>
   <translation>找不到 {file}。請檢查檔名和資料夾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>There is no file, sample or command “{name}”. See nnstudio --help.</source>
   <translation>沒有名為「{name}」的檔案、範例或指令。請參閱 nnstudio --help。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>List each model with its settings.</source>
   <translation>列出各模型及其設定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>List the samples.</source>
   <translation>列出範例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Show how a file is read.</source>
   <translation>顯示檔案的讀取方式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Train a network on a table, and score it on test rows.</source>
   <translation>用表格訓練網路，並在測試集上評估。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A second file, whose rows are used only for testing.</source>
   <translation>第二個檔案，其中的樣本只用於測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A column that holds train, validation or test.</source>
   <translation>值為 train、validation 或 test 的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Predict a series from its last N rows.</source>
   <translation>根據最近 N 步預測序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give --test or --split, not both.</source>
   <translation>--test 和 --split 只能給出一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The mask belongs to one image, so --test cannot use it. Map the other image.</source>
   <translation>遮罩只屬於一張影像，--test 不能使用它。請為另一張影像產生分類圖。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Train a saved project or a sample from its start.</source>
   <translation>從頭訓練已儲存的專案或範例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>There is no project or sample “{name}”. See nnstudio samples.</source>
   <translation>沒有名為「{name}」的專案或範例。請參閱 nnstudio samples。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Compare trainers, sizes or rates on the same seeds. -o saves the best run of the top configuration.</source>
   <translation>在相同的初始條件下對比不同的訓練演算法、規模或學習率。-o 儲存排名第一的方案的最佳一次試驗。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A setting and its values, such as hidden=4,8,8-4. A name alone compares suggested values, and model compares methods.</source>
   <translation>一項設定及其取值，如 hidden=4,8,8-4。只給名稱則對比建議的取值；model 用於對比方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How many seeds each configuration runs: 5, or 2 for methods.</source>
   <translation>每個對比方案執行的隨機種子數：預設 5，對比方法時為 2。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How many cores to use. The default is all.</source>
   <translation>使用多少個處理器核心。預設為全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give each setting to --vary once, with commas between its values.</source>
   <translation>每項設定只能給 --vary 一次，值之間用逗號分隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A project or a sample holds its own table, and takes no options for reading.</source>
   <translation>專案或範例自帶表格，不接受讀取選項。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Predict the rows of a file with a trained project. Columns are matched by name. An image is classified, or mapped pixel by pixel.</source>
   <translation>用訓練好的專案預測檔案中的各樣本。各欄按名稱匹配。對影像則整張分類，或逐像素產生分類圖。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write the predictions (.csv, .xlsx) or the map (.png) here.</source>
   <translation>將預測結果（.csv、.xlsx）或分類圖（.png）寫到這裡。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Add intervals that hold this share of new values, such as 0.9.</source>
   <translation>附上能依此比例涵蓋新資料的預測區間，例如 0.9。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give a mapped image's areas in km².</source>
   <translation>以 km² 給出分類圖中的面積。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Tell how much each input matters to a trained project, or how it acts.</source>
   <translation>給出已訓練專案中各輸入的重要性，或其作用方式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How importance is measured. The default is shuffle.</source>
   <translation>衡量重要性的方法。預設為 shuffle。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give the partial dependence on this input instead. Repeat it for a second input.</source>
   <translation>改為給出對此輸入的部分相依。再寫一次可指定第二個輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Give --method or --dependence, not both.</source>
   <translation>--method 與 --dependence 只能給出其一。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Make a project of a weight file, or of a MATLAB network.</source>
   <translation>由權重檔案或 MATLAB 網路產生專案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>A table of its inputs and targets, to score it on.</source>
   <translation>含有其輸入和目標的表格，用於評估。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The project to write.</source>
   <translation>要寫入的專案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Anneal a TSPLIB file, a table of cities, an edge list or a weight matrix.</source>
   <translation>對 TSPLIB 檔案、城市表、邊清單或權重矩陣做模擬退火。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>About how long to cool for. The result then varies from run to run.</source>
   <translation>大約降溫多長時間。這樣每次執行的結果會有所不同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Continue a series past its end, with a band from back-testing.</source>
   <translation>把序列向後延續，並由回測給出預報區間。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>How many steps to look ahead. The default is the horizon.</source>
   <translation>向前預報的步數。預設為預報步長。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The share of errors that the band holds. 0 omits it.</source>
   <translation>區間所涵蓋的誤差比例。0 表示不給出區間。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write here (.csv, .xlsx), not to standard output.</source>
   <translation>寫到這裡（.csv、.xlsx），而不是標準輸出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write a trained project's network to a file. The extension picks the format: weights (.csv, .json, .npz, .mat), a workbook (.xlsx), the equation (.txt, .tex), code (.py, .c, .m) or .onnx.</source>
   <translation>把訓練好的專案中的網路寫入檔案。副檔名決定格式：權重（.csv、.json、.npz、.mat）、活頁簿（.xlsx）、方程式（.txt、.tex）、程式碼（.py、.c、.m）或 .onnx。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Write a trained project's report. OUT ends in .docx, .pdf or .html.</source>
   <translation>為訓練好的專案產生報告。OUT 以 .docx、.pdf 或 .html 結尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>The language of the report.</source>
   <translation>報告的語言。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Add the studio to the system's menu of applications.</source>
   <translation>把 nnstudio 新增到系統的應用程式選單。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Take it out again.</source>
   <translation>把它從選單中移除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Removed {file}.</source>
   <translation>已移除 {file}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/commands.py" />
   <source>Added {file}.</source>
   <translation>已新增 {file}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/comparing.py" />
   <source>Stopped early.</source>
   <translation>已提前停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/comparing.py" />
   <source>No configuration finished a run without failing or diverging.</source>
   <translation>沒有任何方案正常完成試驗。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/listings.py" />
   <source>Every model:</source>
   <translation>所有模型：</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/listings.py" />
   <source>{file}: {rows} {rows:row|rows}, {count} {count:column|columns}</source>
   <translation>{file}：{rows} 列，{count} 欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/listings.py" />
   <source>, {count} missing</source>
   <translation>，遺漏 {count} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Write “{text}” as {form}.</source>
   <translation>請把「{text}」寫成 {form} 的形式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>“{column}” is given twice. Keep one.</source>
   <translation>「{column}」給出了兩次。請只保留一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Find the inputs that give a trained project's best predictions.</source>
   <translation>尋找使已訓練專案的預測結果最佳的輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A column or a formula to make largest.</source>
   <translation>要最大化的欄或公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A column or a formula to make smallest.</source>
   <translation>要最小化的欄或公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A value or a class to reach.</source>
   <translation>要達到的值或類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>The default is the training range.</source>
   <translation>預設為訓練範圍。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Hold an input at a value or a label.</source>
   <translation>把輸入固定為某個值或標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Keep an input to whole numbers.</source>
   <translation>把輸入限定為整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>A constraint, such as a + b &lt;= 1.</source>
   <translation>限制條件，如 a + b &lt;= 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Keep as near to a training row as those lie to each other.</source>
   <translation>與最近訓練樣本的距離不超過訓練樣本之間的通常距離。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>The share of new values that an interval holds.</source>
   <translation>區間包含新值的比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>The same seed gives the same search.</source>
   <translation>亂數種子相同，搜尋結果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/optimising.py" />
   <source>Write every point here (.csv, .xlsx).</source>
   <translation>把所有點寫入此檔案（.csv、.xlsx）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Print one JSON value and nothing else.</source>
   <translation>只輸出一個 JSON 值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The workbook sheet, by name or number.</source>
   <translation>工作表的名稱或序號。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The cells that hold the table, such as A3:G27.</source>
   <translation>表格所在的儲存格範圍，例如 A3:G27。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The text file's encoding, such as gb18030.</source>
   <translation>文字檔的編碼，例如 gb18030。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Whether the first row names the columns.</source>
   <translation>第一列是否為欄名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Which way the samples lie.</source>
   <translation>樣本按列還是按欄排列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>How to read 01/02/2024.</source>
   <translation>如何理解 01/02/2024。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>An array of a .mat or .npz file. Repeat it, with the target last.</source>
   <translation>.mat 或 .npz 檔案中的陣列。可重複給出，目標放在最後。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The size to scale a folder's images to, such as 16x16.</source>
   <translation>資料夾中的影像要縮放到的大小，例如 16x16。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Whether images keep their colours.</source>
   <translation>影像是否保留顏色。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The class of each pixel, as a colour.</source>
   <translation>用顏色表示的各像素類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Classify a pixel from the N×N around it.</source>
   <translation>根據周圍的 N×N 區域對像素分類。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>How many of a mask's pixels become rows.</source>
   <translation>從遮罩中取多少個像素作為樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Give NAME=FORMULA, and each name once.</source>
   <translation>請寫成 NAME=FORMULA，且每個名稱只出現一次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A column to compute from others, such as "ratio=a/b".</source>
   <translation>由其他欄算出的欄，例如 "ratio=a/b"。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The kind of network. The default is backprop.</source>
   <translation>網路的種類。預設為 backprop。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A column to predict.</source>
   <translation>要預測的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A column to learn from.</source>
   <translation>作為輸入的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>A setting; see `models`.</source>
   <translation>一項設定；參見 `models`。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>The same seed gives the same result.</source>
   <translation>種子相同，結果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>Save the trained project (.nns).</source>
   <translation>儲存訓練好的專案（.nns）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/options.py" />
   <source>--set takes NAME=VALUE, and cannot read “{text}”.</source>
   <translation>--set 的格式是 NAME=VALUE，無法辨識「{text}」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/output.py" />
   <source>Standard output could not be written ({reason}), so it is incomplete. Send it somewhere else.</source>
   <translation>無法寫入標準輸出（{reason}），輸出不完整。請改為輸出到其他位置。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/predicting.py" />
   <source>Images are prepared as in training, and take no options for reading.</source>
   <translation>影像按訓練時的方式處理，不接受讀取選項。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/predicting.py" />
   <source>A map of pixels has no intervals. Leave out --level.</source>
   <translation>像素分類圖沒有預測區間。請去掉 --level。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/predicting.py" />
   <source>--pixel-size and -o OUT.png are for mapping the pixels of one image.</source>
   <translation>--pixel-size 和 -o OUT.png 用於為一張影像逐像素產生分類圖。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/testing.py" />
   <source>--test needs a supervised model.</source>
   <translation>--test 需要有目標的模型。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>The folder of {file} does not exist. Make it, or choose another.</source>
   <translation>{file} 所在的資料夾不存在。請建立它，或另選一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>Target: {names}</source>
   <translation>目標：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>Inputs: {names}</source>
   <translation>輸入：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>seed {seed}</source>
   <translation>種子 {seed}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/cli/training.py" />
   <source>Epochs: {epochs} · {progress}</source>
   <translation>回合數：{epochs} · {progress}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/bits.py" />
   <source>each value</source>
   <translation>獨熱編碼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/bits.py" />
   <source>cut at {cuts}</source>
   <translation>在 {cuts} 處分段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/bits.py" />
   <source>on above {threshold}</source>
   <translation>大於 {threshold} 時為 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>The table has been edited here, and differs from its file.</source>
   <translation>表格已在此處編輯過，與原檔案不同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{column}” is computed as {formula}. Change its formula, or the columns that it reads.</source>
   <translation>「{column}」是按 {formula} 算出的。請修改其公式，或它所讀取的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{text}” is no clear date, so row {row} of “{column}” cannot take it. Write it year first, like 2024-01-31.</source>
   <translation>「{text}」不是明確的日期，不能填入「{column}」的第 {row} 列。請把年份寫在前面，如 2024-01-31。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{text}” is no number, so row {row} of “{column}” cannot take it. To put text there, treat the column as labels.</source>
   <translation>「{text}」不是數字，不能填入「{column}」的第 {row} 列。要填入文字，請把該欄當作標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>The block is {width} columns wide, and there is room for {room}. Paste it further left.</source>
   <translation>貼上的區域寬 {width} 欄，而此處只能容納 {room} 欄。請往左一些貼上。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{column}” is computed from {names}. Delete it first, or change its formula.</source>
   <translation>「{column}」是由 {names} 算出的。請先刪除它，或修改其公式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>A table needs at least one column.</source>
   <translation>表格至少需要一欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>“{column}” has {count} different values, and the limit for labels is {most}.</source>
   <translation>「{column}」有 {count} 種不同的值，而標籤最多 {most} 種。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/editing.py" />
   <source>No label of “{column}” is a number.</source>
   <translation>「{column}」的標籤都不是數字。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>“{column}” is left empty where its formula has no value, as in a division by zero ({count} in all).</source>
   <translation>公式沒有值時（例如除以零），「{column}」留空（共 {count} 處）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>Give the column a name.</source>
   <translation>請給該欄命名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>There is already a column “{column}”. Choose another name.</source>
   <translation>已經有「{column}」欄。請換一個名稱。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>derive takes names with their formulas, such as {{"ratio": "a / b"}}.</source>
   <translation>derive 需要名稱及其公式，例如 {{"ratio": "a / b"}}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>A column cannot be made from itself: {names}.</source>
   <translation>欄不能由它自身算出：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>Left out as tied to the target by a formula: {names}.</source>
   <translation>因與目標有公式關聯而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>“{column}” is computed from the target, so it would give the target away.</source>
   <translation>「{column}」是由目標算出的，會洩露目標值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>Leave it out</source>
   <translation>去掉它</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>A formula ties the target to {names}, so good scores prove little.</source>
   <translation>目標與 {names} 有公式關聯，因此指標再好也說明不了什麼。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/derived.py" />
   <source>{file} has no column {absent}. The network needs: {names}.</source>
   <translation>{file} 缺少欄 {absent}。網路需要：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>“{text}” is text, which can only be compared with a label, as in soil = "clay".</source>
   <translation>「{text}」是文字，只能與標籤比較，如 soil = "clay"。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>A column of dates belongs here.</source>
   <translation>此處應為日期欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>Compare a column of labels with one label, as in soil = "clay".</source>
   <translation>標籤欄應與一個標籤比較，如 soil = "clay"。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>A whole number of rows, 1 or more, belongs here.</source>
   <translation>此處應為列數，即不小於 1 的整數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/evaluation.py" />
   <source>The column that tells the sequences apart belongs here.</source>
   <translation>此處應為區分各序列的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>A formula ends here at the latest. Make it in several columns.</source>
   <translation>公式最長只能到這裡。請分成幾欄來計算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This {sign} is never closed.</source>
   <translation>這個 {sign} 沒有閉合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>“{sign}” has no meaning here.</source>
   <translation>「{sign}」在此處沒有意義。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This number is too large.</source>
   <translation>這個數太大。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>There is no column “{column}”. The columns are: {names}.</source>
   <translation>沒有「{column}」欄。現有的欄：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This bracket closes nothing.</source>
   <translation>這個右括號沒有對應的左括號。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>A sign such as + or * belongs here.</source>
   <translation>此處應為 + 或 * 之類的運算子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>This is nested too deeply. Make it in several columns.</source>
   <translation>巢狀層數太多。請分成幾欄來計算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>Join two comparisons with “and”.</source>
   <translation>請用「and」連接兩個比較。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>A number or a column belongs here.</source>
   <translation>此處應為數字或欄名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>There is no function “{name}”. The functions are: {names}.</source>
   <translation>沒有「{name}」函數。可用的函數：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/formulas/parsing.py" />
   <source>The number of values that {name} takes is {wanted}, not {count}.</source>
   <translation>{name} 需要 {wanted} 個參數，而不是 {count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/files.py" />
   <source>{file} has more than {most} million pixels. Scale it down, or cut it into parts.</source>
   <translation>{file} 超過 {most} 百萬像素。請縮小它，或切成幾塊。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/files.py" />
   <source>{file} could not be read as an image. Save it as PNG, JPEG or TIFF, in grey or RGB.</source>
   <translation>無法把 {file} 作為影像讀取。請另存為灰階或 RGB 的 PNG、JPEG 或 TIFF。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{count} {count:image was|images were} scaled to {width}×{height} pixels, in {channels}.</source>
   <translation>{count} 張影像已縮放為 {width}×{height} 像素的{channels}影像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>colour</source>
   <translation>彩色</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>grey</source>
   <translation>灰階</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>Images outside the class folders have no class ({count}).</source>
   <translation>不在類別資料夾中的影像沒有類別（{count} 幅）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>The images have no class. To give them one, put each class in a folder.</source>
   <translation>這些影像沒有類別。要指定類別，請把每一類放入一個資料夾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{folder} holds more than {most:,} files. Choose a smaller folder.</source>
   <translation>{folder} 中的檔案超過 {most:,} 個。請選擇較小的資料夾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{folder} holds no images. Choose a table file, or a folder with a subfolder for each class.</source>
   <translation>{folder} 中沒有影像。請選擇表格檔案，或每個類別各有一個子資料夾的資料夾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>Files that are not images were left out: {names}.</source>
   <translation>已跳過不是影像的檔案：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>“{size}” is not a size. Write it like 16 or 24x16, with at most {most} pixels a side.</source>
   <translation>「{size}」不是有效的大小。請寫成 16 或 24x16，每邊最多 {most} 像素。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/folders.py" />
   <source>{count:,} images of {width}×{height} pixels are too much. Choose a smaller size, or grey.</source>
   <translation>{count:,} 幅 {width}×{height} 像素的影像資料量太大。請選擇更小的尺寸，或改用灰階。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/patterns.py" />
   <source>There is no pattern yet.</source>
   <translation>還沒有圖樣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/patterns.py" />
   <source>This network stores pairs: the first with the second, and so on. Add or remove one.</source>
   <translation>此網路儲存圖樣對：第一個與第二個成對，依此類推。請新增或刪除一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/patterns.py" />
   <source>patterns</source>
   <translation>圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>{file} is one image, not a table. Give its mask too, or choose a folder of images.</source>
   <translation>{file} 是一張影像，不是表格。請同時給出其遮罩，或選擇影像資料夾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>A neighbourhood is 1, 3, 5, 7 or 9 pixels wide, so that it has a centre.</source>
   <translation>鄰域寬度應為 1、3、5、7 或 9 像素，這樣才有中心。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Take between 10 and {most:,} pixels.</source>
   <translation>請取 10 到 {most:,} 個像素。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>{file} is {size} pixels and its mask {mask} is {mask_size}. Give them the same size.</source>
   <translation>{file} 為 {size} 像素，而其遮罩 {mask} 為 {mask_size}。兩者大小應相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Each row is a pixel with its {side}×{side} neighbourhood: {count:,} of {total:,} pixels.</source>
   <translation>每個樣本是一個像素及其 {side}×{side} 鄰域：從 {total:,} 個像素中取了 {count:,} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Pixels of one image are alike, so expect a lower score on another image than on these.</source>
   <translation>同一張影像的像素彼此相似，因此在其他影像上的指標預計會比這裡低。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>The mask has blurred edges. Pixels of blended or rare colours were left out.</source>
   <translation>遮罩的邊緣模糊。混合色或罕見顏色的像素已去掉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>A mask needs 2 to {most} flat colours, one for each class, and {file} has {count:,}. Paint every class, the background too, and save it as PNG.</source>
   <translation>遮罩需要 2 到 {most} 種純色，每個類別一種，而 {file} 有 {count:,} 種。請為每個類別（包括背景）塗色，並儲存為 PNG。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/images/pixels.py" />
   <source>Transparent pixels of the mask have no class, and were left out.</source>
   <translation>遮罩中的透明像素沒有類別，已去掉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>In {file}, row {row} of “{column}” holds the text “{text}” where a number belongs. Correct or empty that cell.</source>
   <translation>在 {file} 中，「{column}」的第 {row} 列應為數字，卻是文字「{text}」。請更正或清空該儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>“{column}” has {count} different labels, and the limit is {most}. Leave it out, or group its labels.</source>
   <translation>「{column}」有 {count} 種不同的標籤，而上限為 {most}。請去掉該欄，或合併標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>“{column}” is empty in every training row. Leave it out.</source>
   <translation>「{column}」在所有訓練樣本中都為空。請去掉該欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/coding.py" />
   <source>With a unit for each of {units:,} labels, {rows:,} rows would make more than {most} million input values. Leave out the columns with most labels, or group their labels.</source>
   <translation>{units:,} 種標籤各占一個神經元時，{rows:,} 個樣本的輸入值將超過 {most} 百萬個。請去掉標籤最多的欄，或合併其標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>“{text}” is no clear date, so the memory starts from average conditions. Write the dates year first, like 2024-01-31.</source>
   <translation>「{text}」不是明確的日期，因此記憶從平均狀況開始。請把年份寫在最前，如 2024-01-31。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>These rows do not follow the dates of {file}, so the memory starts from average conditions, and about the first {count} are less sure.</source>
   <translation>這些樣本的日期不在 {file} 之後，因此記憶從平均狀況開始，大約前 {count} 個樣本的預測不太可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>These rows carry on from {file}, after a gap that is taken to have had average conditions.</source>
   <translation>這些樣本接續 {file}，中間的空缺按平均狀況處理。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/continuing.py" />
   <source>These rows carry on from the end of {file}.</source>
   <translation>這些樣本從 {file} 的末尾接續。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>This network is supervised and needs a target. Choose the column that it should predict.</source>
   <translation>此網路需要學習目標。請選擇要預測的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Class labels need a single target. Choose one of {names}.</source>
   <translation>類別標籤只能有一個目標。請從 {names} 中選擇一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No column is left as an input. Choose at least one.</source>
   <translation>沒有作為輸入的欄。請至少選擇一欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Treat such cells as empty</source>
   <translation>把這類儲存格當作空值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>The column “{column}” is empty. Choose another.</source>
   <translation>「{column}」欄為空。請另選一欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows with no target are left out of training ({count} in all).</source>
   <translation>沒有目標值的樣本不參與訓練（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows with no value in {names} are filled in from the training rows ({count} in all).</source>
   <translation>{names} 沒有值的樣本已根據訓練樣本填補（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Leave them out</source>
   <translation>去掉這些樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Fill them in</source>
   <translation>填補空值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows with no value in {names} are left out ({count} in all).</source>
   <translation>{names} 沒有值的樣本已去掉（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No row has a value for all of the targets {names}, and a network learns only from rows that do. Train one network for each target.</source>
   <translation>沒有一列同時具有目標 {names} 的值，而網路只能從這樣的列學習。請為每個目標各訓練一個網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Predict “{column}” alone</source>
   <translation>只預測「{column}」</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Every row has an empty cell. Leave out the columns with the most gaps.</source>
   <translation>每個樣本都有空儲存格。請去掉空缺最多的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Take earlier values as zero</source>
   <translation>把先前的值當作零</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No row has the {count} {count:step|steps} before it that the delays reach back to. Use shorter delays.</source>
   <translation>延遲需要之前 {count} 步的值，但沒有任何樣本之前有這麼多步。請縮短延遲。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>First rows that only fill the delay line ({count} in all).</source>
   <translation>開頭的樣本僅用於填滿延遲線（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>Rows whose delays reach into a gap are left out ({count} in all).</source>
   <translation>延遲落入缺口的樣本已去掉（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>The network's state starts afresh after each gap.</source>
   <translation>每遇到一個缺口，網路的狀態都重新開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dataset.py" />
   <source>No row is left to train on. Hold out fewer rows, or mark some as train.</source>
   <translation>沒有可用於訓練的樣本。請少留出一些樣本，或把一些樣本標為 train。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Split the rows at random</source>
   <translation>隨機劃分樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Rows that equal an earlier row stay on its side of every split ({count} in all).</source>
   <translation>與前面某個樣本完全相同的樣本，在每次劃分中都與它分在同一側（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>The rows fall into {count} groups of near-copies, which may be repeated measurements, so each group stays on one side of the split.</source>
   <translation>樣本形成 {count} 個幾乎相同的組，可能是重複測量，因此劃分時每組都在同一側。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>A formula reads earlier rows, so the last rows are the test rows.</source>
   <translation>有公式讀取更早的樣本，因此用最後的樣本作測試集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Each row is much like the one before it, as in a time series, so the test rows are kept apart from their neighbours.</source>
   <translation>每個樣本都與前一個很相似，如同時間序列，因此測試集取自連續的區段。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>The memory reads earlier rows, so the last rows are the test rows.</source>
   <translation>記憶會讀取先前的樣本，因此以最後的樣本作為測試集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>“{column}” dates the rows, so the latest of them are the test rows.</source>
   <translation>「{column}」給出了樣本的時間，因此用最近的樣本作測試集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>“{column}” tells {count} subjects apart, so each stays on one side of the split.</source>
   <translation>「{column}」區分出 {count} 個個體，因此劃分時每個個體都在同一側。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>“{column}” names {count} subjects, so it is not an input, and each stays on one side of the split.</source>
   <translation>「{column}」標識了 {count} 個個體，因此不作輸入，劃分時每個個體都在同一側。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Score them all the same</source>
   <translation>仍然計入評分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>The test rows are the training rows, so there is no test.</source>
   <translation>測試樣本就是訓練樣本，因此沒有測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Test rows that are also training rows are left out of the score ({count} of {rows}).</source>
   <translation>同時也是訓練樣本的測試樣本不計入評分（{rows} 個中有 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/dependence.py" />
   <source>Test rows whose “{column}” is also in the training rows say little about new subjects ({count} in all).</source>
   <translation>有些測試樣本的「{column}」也出現在訓練集中，難以說明對新個體的效果（共 {count} 個）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>hours</source>
   <translation>小時</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} hours</source>
   <translation>{spans} 小時</translation>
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
   <translation>週</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} weeks</source>
   <translation>{spans} 週</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>months</source>
   <translation>月</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} months</source>
   <translation>{spans} 個月</translation>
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
   <translation>樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>{spans} rows</source>
   <translation>{spans} 列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>Add a memory</source>
   <translation>加入記憶</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>Every row is tested, so none is left to try a fading memory on.</source>
   <translation>所有樣本都用於測試，沒有剩餘樣本可用來試驗衰減記憶。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>A fading memory of the inputs did not help on later training rows.</source>
   <translation>輸入的衰減記憶在較晚的訓練樣本上沒有帶來改善。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/memory_spans.py" />
   <source>The inputs get a fading memory, of {spans}, because it helped on later training rows.</source>
   <translation>輸入帶有 {spans}的衰減記憶，因為它改善了對較晚訓練樣本的預測。</translation>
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
   <translation>相對於平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>Z-score</source>
   <translation>Z 分數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>A fixed factor</source>
   <translation>固定係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/scaling.py" />
   <source>Unit length rows</source>
   <translation>單位向量化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Hold out the end</source>
   <translation>留出末尾</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Cross-validation cannot be used on one sequence: the network would learn from the future of its test rows. Hold out its end instead.</source>
   <translation>單個序列不能做交叉驗證：網路會學到測試樣本之後的未來。請改為留出序列的末尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Row {row} of the split column “{column}” is out of order. Each sequence must have its training rows first, then validation, then test.</source>
   <translation>劃分欄「{column}」的第 {row} 列順序不對。每個序列都必須先訓練，再驗證，最後測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/preparing/splits.py" />
   <source>Row {row} of the split column “{column}” holds “{text}”. Use train, validation or test.</source>
   <translation>劃分欄「{column}」的第 {row} 列是「{text}」。請使用 train、validation 或 test。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>The columns of {name} differ in shape. Give each one value for every row.</source>
   <translation>{name} 的各欄形狀不同。每欄都應每列有一個值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} is empty. Give at least one row and one column.</source>
   <translation>{name} 為空。請至少給出一列一欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} has {count} dimensions. Give a list of values, or a table with a sample in each row.</source>
   <translation>{name} 有 {count} 維。請給出一組值，或每列一個樣本的表格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>The rows of {name} differ in length. Give each the same columns.</source>
   <translation>{name} 的各列長度不同。每列應有相同的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} has cells that are not single values. Give real numbers, text or dates.</source>
   <translation>{name} 中有些儲存格不是單個值。請給出實數、文字或日期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/in_memory.py" />
   <source>{name} holds a number too large to compute with. Scale it down.</source>
   <translation>{name} 中有大得無法計算的數。請按比例縮小。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables {names} are the validation rows.</source>
   <translation>變數 {names} 用作驗證集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables {names} are the test rows.</source>
   <translation>變數 {names} 用作測試集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables read are {names}. The others are: {others}.</source>
   <translation>已讀取的變數：{names}。其他變數：{others}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>Each column of {names} was read as a sample.</source>
   <translation>{names} 的每一欄按一個樣本讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>{file} has no array of real numbers or text named “{name}”. Its arrays are: {names}.</source>
   <translation>{file} 中沒有名為「{name}」的實數或文字陣列。現有的陣列：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/variables.py" />
   <source>The variables {shapes} of {file} do not hold the same number of samples. Choose others, or say whether the samples are rows or columns.</source>
   <translation>{file} 中的變數 {shapes} 所含樣本數不同。請另選變數，或指明樣本按列還是按欄排列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/workspaces.py" />
   <source>{file} is damaged, or is not a MATLAB or NumPy file. Save it again, or save the table as CSV.</source>
   <translation>{file} 已損壞，或不是 MATLAB 或 NumPy 檔案。請重新儲存，或把表格另存為 CSV。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/workspaces.py" />
   <source>{file} holds no array of real numbers or text. Tables and other objects are not read: save plain arrays, or save the table as CSV.</source>
   <translation>{file} 中沒有實數或文字陣列。不支援 table 等物件：請儲存普通陣列，或把表格另存為 CSV。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/arrays/workspaces.py" />
   <source>{file} is in MATLAB's version 7.3 format or Octave's own, which are not read. Save it again with save('data.mat', '-v7').</source>
   <translation>{file} 是 MATLAB 7.3 格式或 Octave 自有格式，無法讀取。請用 save('data.mat', '-v7') 重新儲存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Columns with a blank or repeated name were named {names}.</source>
   <translation>名稱為空或重複的欄已命名為 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>“{text}” in row {row}, column “{column}” of {file} could have decimals or thousands. Write the numbers with a decimal point and no thousands separator.</source>
   <translation>{file} 第 {row} 列「{column}」欄的「{text}」可能是小數，也可能帶千位分隔符號。請使用小數點，且不要使用千位分隔符號。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>The unit “{unit}” was removed in “{column}”.</source>
   <translation>已去掉「{column}」中的單位「{unit}」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>The date “{text}” in row {row} could have the day or the month first, so “{column}” was kept as text. To use it as dates, say which comes first.</source>
   <translation>第 {row} 列的日期「{text}」可能日在前，也可能月在前，因此「{column}」保留為文字。要當作日期，請指明哪個在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Dates in “{column}” were read day first.</source>
   <translation>「{column}」中的日期按日在前讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Dates in “{column}” were read month first.</source>
   <translation>「{column}」中的日期按月在前讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>In “{column}”, labels that differ only in how they were typed were joined: {labels}.</source>
   <translation>「{column}」中僅寫法不同的標籤已合併：{labels}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Commas were read as decimal marks in: {names}.</source>
   <translation>以下各欄中的逗號按小數點讀取：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Thousands separators were removed in: {names}.</source>
   <translation>以下各欄中的千位分隔符號已去掉：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Percentages were divided by 100 in: {names}.</source>
   <translation>以下各欄中的百分比已除以 100：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/columns.py" />
   <source>Cells holding {marks} were read as missing.</source>
   <translation>內容為 {marks} 的儲存格按遺漏值讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/grid.py" />
   <source>“{range}” is not a range of cells. Write it like A3:G27.</source>
   <translation>「{range}」不是儲存格範圍。請寫成 A3:G27 的形式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/grid.py" />
   <source>The cells {range} of {file} are empty. Choose another range.</source>
   <translation>{file} 的儲存格範圍 {range} 為空。請另選一個區域。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/grid.py" />
   <source>{file} spans {rows:,} rows and {columns:,} columns; the limit is {most_cells:,} cells and {most_columns:,} columns. Copy the part that you need into a new file.</source>
   <translation>{file} 有 {rows:,} 列、{columns:,} 欄；上限為 {most_cells:,} 個儲存格和 {most_columns:,} 欄。請把需要的部分複製到新檔案中。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>{file} is empty. Choose a file or sheet that holds a table.</source>
   <translation>{file} 為空。請選擇含有表格的檔案或工作表。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>{file} has column names but no rows. Add the data under the names.</source>
   <translation>{file} 只有欄名，沒有資料。請在欄名下方新增資料。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was read as a second line of the names.</source>
   <translation>第 {row} 列按欄名的後半部分讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Empty rows within the table were left out ({count} in all).</source>
   <translation>表格中間的空白列已去掉（共 {count} 列）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was read as data, not as column names.</source>
   <translation>第 {row} 列按資料讀取，而不是欄名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was read as column names.</source>
   <translation>第 {row} 列按欄名讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Rows above the table were left out: {rows}.</source>
   <translation>表格上方的列已去掉：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} was taken for units and left out.</source>
   <translation>第 {row} 列被視為單位，已去掉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Rows that repeat the header were left out: {rows}.</source>
   <translation>重複標題列的列已去掉：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Subtotals and comments were left out: rows {rows}.</source>
   <translation>小計和註解已去掉：第 {rows} 列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} seems to start another table, which was left out. Give its range to read it.</source>
   <translation>第 {row} 列似乎是另一個表格的開頭，該表格未讀取。要讀取它，請給出其區域。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Totals or notes under the table were left out: rows {rows}.</source>
   <translation>表格下方的合計或註解已去掉：第 {rows} 列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Row {row} of {file} has {found} {found:cell|cells} where {expected} are expected. Correct that row: put quotation marks around a cell that holds the separator, and write ? for a missing value.</source>
   <translation>{file} 的第 {row} 列有 {found} 個儲存格，而應有 {expected} 個。請更正該列：含分隔符號的儲存格要加引號，遺漏值寫作 ?。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Rows with too few cells were filled up with missing values at the end: {rows}.</source>
   <translation>儲存格不足的列已在末尾用遺漏值補齊：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/layout.py" />
   <source>Cells beside the table were left out, starting with: {cells}.</source>
   <translation>表格旁邊的儲存格已去掉，開頭幾個是：{cells}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/new_rows.py" />
   <source>“{column}” is in {unit} in {file}, but was in {trained} in training. Convert it.</source>
   <translation>{file} 中「{column}」的單位是 {unit}，而訓練時是 {trained}。請先換算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/options.py" />
   <source>“{name}” is one of: {choices}.</source>
   <translation>「{name}」應為以下之一：{choices}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/options.py" />
   <source>These options mean nothing for such a file: {names}.</source>
   <translation>這些選項對此類檔案沒有意義：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} has something other than a number among its data. Correct it.</source>
   <translation>{file} 的資料中有不是數字的內容。請更正。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} announces {count} {count:number|numbers} and holds {found}. It may be cut short.</source>
   <translation>{file} 宣告有 {count} 個數，實際有 {found} 個。檔案可能不完整。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} is a kind of TSPLIB file that is not read ({kind}). Use a symmetric TSP in the plane.</source>
   <translation>不支援 {file} 這種 TSPLIB 檔案（{kind}）。請使用平面上的對稱 TSP。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/problems.py" />
   <source>{file} needs a DIMENSION of at most {most} cities.</source>
   <translation>{file} 需要給出 DIMENSION，且最多 {most} 個城市。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/sources.py" />
   <source>{file} is not a table file. Choose a CSV or text file, a workbook, or a .mat or NumPy file.</source>
   <translation>{file} 不是表格檔案。請選擇 CSV 或文字檔、活頁簿、.mat 或 NumPy 檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>{file} is not text in the encoding {encoding}. Choose another encoding, or save the file as “CSV UTF-8” or as an Excel workbook.</source>
   <translation>{file} 不是 {encoding} 編碼的文字。請另選編碼，或把檔案另存為「CSV UTF-8」或 Excel 活頁簿。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>The text was read in the encoding {encoding}.</source>
   <translation>文字按 {encoding} 編碼讀取。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>{file} does not hold a table of text. Save it as CSV or as an Excel workbook.</source>
   <translation>{file} 中不是文字表格。請另存為 CSV 或 Excel 活頁簿。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/__init__.py" />
   <source>{file} has a line of more than {most} MB. Save it with each row on a line of its own.</source>
   <translation>{file} 中有一行文字超過 {most} MB。請重新儲存，讓每筆資料各占一行。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/programs.py" />
   <source>{file} holds program text, such as “{line}”, and is not a table. Give the values alone, with a sample in each row, or save the variables in a .mat file.</source>
   <translation>{file} 的內容是程式碼（如「{line}」），不是表格。請只提供數值，每列一個樣本，或把變數儲存為 .mat 檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/text/splitting.py" />
   <source>{file} has an unclosed quotation mark or an overlong cell near row {row}. Correct that row.</source>
   <translation>{file} 在第 {row} 列附近有未閉合的引號或過長的儲存格。請更正該列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/turning.py" />
   <source>Each column was read as a sample, so row numbers count the file's columns.</source>
   <translation>每一欄按一個樣本讀取，因此列號對應的是檔案中的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/turning.py" />
   <source>Lines above or under the table were left out: {rows}.</source>
   <translation>表格上方或下方的列已去掉：{rows}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/turning.py" />
   <source>The lines of {file} differ in length. Write ? for a missing value.</source>
   <translation>{file} 的各列長度不同。遺漏值請寫作 ?。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>{file} is damaged, protected by a password, or not a workbook. Open it in your spreadsheet program and save a copy as .xlsx with no password.</source>
   <translation>{file} 已損壞、有密碼保護，或不是活頁簿。請用試算表軟體開啟，另存為不帶密碼的 .xlsx。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>A sheet of {file} has cells too far apart to be read. Copy the table into a new workbook.</source>
   <translation>{file} 的某個工作表中，儲存格相距太遠，無法讀取。請把表格複製到新的活頁簿中。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>The sheet “{sheet}” was read. The other sheets are: {others}.</source>
   <translation>已讀取工作表「{sheet}」。其他工作表：{others}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>{file} has no sheet “{sheet}”. Its sheets are: {sheets}.</source>
   <translation>{file} 中沒有工作表「{sheet}」。現有的工作表：{sheets}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/reading/workbooks.py" />
   <source>No sheet of {file} holds rows of data. Choose another file.</source>
   <translation>{file} 的各工作表中都沒有資料。請另選檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>This network makes no clusters to compare with “{column}”.</source>
   <translation>此網路不做分群，無法與「{column}」比較。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Only numeric predictions and clusters are graded, so “{column}” has no effect.</source>
   <translation>只有數值和群集才能評級，因此「{column}」不起作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Forget the grades</source>
   <translation>不使用等級</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Hold out 20% instead</source>
   <translation>改為保留 20%</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The column “{column}” decides which rows train and test.</source>
   <translation>由「{column}」欄決定哪些樣本用於訓練、哪些用於測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The target is {target}, and the inputs are {inputs}.</source>
   <translation>目標是 {target}，輸入是 {inputs}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Predict {name} instead</source>
   <translation>改為預測 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The target is {target}, because {reason}; the inputs are {inputs}.</source>
   <translation>目標是 {target}，因為{reason}；輸入是 {inputs}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Each row has a 1 in just one of {names}, so they are taken as classes.</source>
   <translation>每個樣本在 {names} 中恰有一個 1，因此把它們當作類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” holds only {count} whole numbers, so they are taken as class labels.</source>
   <translation>「{column}」只有 {count} 種整數值，因此當作類別標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” has {count} different values, too many to compare clusters with. The limit is {most}.</source>
   <translation>「{column}」有 {count} 種不同的值，太多了，無法與分群結果比較。上限為 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Compare with no labels</source>
   <translation>不與標籤比較</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Use them as inputs too</source>
   <translation>也用作輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Left out as labels: {names}.</source>
   <translation>因是標籤而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” is not an input: the clusters are compared with it.</source>
   <translation>「{column}」不是輸入：分群結果將與它比較。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Use it as an input</source>
   <translation>用作輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” holds no dates or numbers, so it cannot put the rows in order of time.</source>
   <translation>「{column}」中沒有日期或數字，無法按時間排列樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Find the time automatically</source>
   <translation>自動尋找時間欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>The past of the target {names} is an input.</source>
   <translation>目標 {names} 的歷史值用作輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>“{column}” is both an input and a target, so delay 0 would give the target away. Use delays of 1 or more.</source>
   <translation>「{column}」既是輸入又是目標，延遲 0 會洩露目標值。請使用不小於 1 的延遲。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Leave out delay 0</source>
   <translation>去掉延遲 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>{marks} is read as a missing value in {names}.</source>
   <translation>{names} 中的 {marks} 被當作缺失值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/assigning.py" />
   <source>Read it as a number</source>
   <translation>當作數值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Inputs</source>
   <translation>輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>The columns that the network is given.</source>
   <translation>提供給網路的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Target</source>
   <translation>目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>The columns that the network learns to predict. Automatic takes the last, or one that stands out.</source>
   <translation>網路要學習預測的欄。「自動」取最後一欄，或明顯與眾不同的一欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Known labels</source>
   <translation>已知標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column of known groups. The network never sees it, and its clusters are compared with it.</source>
   <translation>記錄已知分組的欄。它不輸入網路，分群結果將與它比較。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Target type</source>
   <translation>目標類型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Whether the target is numeric (regression) or a class label (classification). Text is always a label.</source>
   <translation>目標是要估計的數值（迴歸），還是要判別的類別標籤（分類）。文字總是標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Numbers</source>
   <translation>數值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Class labels</source>
   <translation>類別標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Split column</source>
   <translation>劃分欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that marks each row as train, validation or test.</source>
   <translation>把每個樣本標為 train、validation 或 test 的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Subjects</source>
   <translation>個體欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that says which specimen or patient a row belongs to. Such rows stay on one side of every split. Automatic also keeps copies and near-copies together.</source>
   <translation>說明樣本屬於哪個試件或患者的欄。同一個體的樣本在每次劃分中都在同一側。「自動」也不拆開相同或幾乎相同的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Time column</source>
   <translation>時間欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that dates the rows. They are then tested on a later period, and a sequence is read oldest first. Automatic looks for dates and years.</source>
   <translation>給出樣本時間的欄。此時用較晚的時段測試，序列從早到晚讀取。「自動」尋找日期和年份。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Grade column</source>
   <translation>等級欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>A column that gives each training row a grade. A numeric prediction is then also given the grade whose target is nearest, and a cluster the most frequent grade of its rows.</source>
   <translation>給出每個訓練樣本等級的欄。這樣，預測的數值還會得到目標值最接近的那個等級，每個群集則得到其各樣本中最常見的等級。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Map from</source>
   <translation>地圖座標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>The two columns that place each row on a map, east and then north. They need not be inputs. Automatic looks for names such as lon and lat, or x and y.</source>
   <translation>確定每個樣本在地圖上位置的兩欄，先東向後北向。它們不必是輸入。「自動」會尋找 lon 和 lat、x 和 y 之類的名稱。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Text in numbers</source>
   <translation>數值中的文字</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>What to do when a column of numbers has text in some cells.</source>
   <translation>數值欄的某些儲存格是文字時如何處理。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Stop and ask</source>
   <translation>停下詢問</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Treat as empty</source>
   <translation>當作空值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Missing codes</source>
   <translation>缺失值標記</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Numbers that stand for an empty cell. Automatic finds such as −999 or 9999, where they lie far from a column's other values.</source>
   <translation>代表空儲存格的數字。「自動」會找出遠離該欄其他值的 −999、9999 等。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Empty inputs</source>
   <translation>輸入為空時</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>What to do with a row that lacks an input. Filling takes the median, or the most frequent label, of the training rows, and does the same for new rows. Automatic fills where there are several inputs.</source>
   <translation>如何處理缺少輸入的樣本。填補時取訓練樣本的中位數或最常見的標籤，對新樣本也同樣處理。有多個輸入時，「自動」會填補。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/column_roles.py" />
   <source>Leave the row out</source>
   <translation>去掉該樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/describing.py" />
   <source>The coordinates must be two columns of numbers in {file}, east and then north, not {names}.</source>
   <translation>座標必須是 {file} 中的兩個數值欄，先東向後北向，而不是 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/describing.py" />
   <source>Find them by name</source>
   <translation>按名稱尋找</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as empty: {names}.</source>
   <translation>因內容為空而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as names rather than measurements: {names}.</source>
   <translation>因是名稱而非量測值而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as dates: {names}.</source>
   <translation>因是日期而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as constant: {names}.</source>
   <translation>因是常數而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as earlier predictions: {names}.</source>
   <translation>因是以前的預測值而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as serial numbers: {names}.</source>
   <translation>因是序號而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as nearly empty: {names}.</source>
   <translation>因幾乎全空而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>Left out as coordinates: {names}.</source>
   <translation>因是座標而未使用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/inputs.py" />
   <source>A serial number is among the inputs, and can make a score look good: {names}.</source>
   <translation>輸入中有序號，可能使評分虛高：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>its last rows are empty</source>
   <translation>它的最後幾個值是空的</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>it is named as one</source>
   <translation>它的欄名表明它是目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>it stands apart from the numbered columns</source>
   <translation>它不屬於那些依次編號的欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/roles/targets.py" />
   <source>it is the last that has no other role</source>
   <translation>它是沒有其他用途的最後一欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/saving.py" />
   <source>A table cannot be saved as {file}. End the name in .csv or .xlsx.</source>
   <translation>表格不能儲存為 {file}。檔名請以 .csv 或 .xlsx 結尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/absent_steps.py" />
   <source>Steps that have no row were put in with an empty value, to keep the others in their places ({count} in all): {dates}.</source>
   <translation>缺少的時間步已補為空值列，使其餘各列位置不變（共 {count} 個）：{dates}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>{delays} delays on {rows} rows would make more than {most} million input values. Use fewer delays, inputs or rows.</source>
   <translation>{rows} 個樣本加 {delays} 個延遲，輸入值將超過 {most} 百萬個。請減少延遲、輸入或樣本數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>A memory of {spans} spans on {rows} rows would make more than {most} million input values. Use fewer spans, inputs or rows.</source>
   <translation>對 {rows} 個樣本使用 {spans} 個記憶跨度會產生超過 {most} 百萬個輸入值。請減少跨度、輸入或樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>The earlier values must be {needed} {needed:number|numbers}: {width} for each of the {steps} {steps:step|steps} before the first row, the oldest first. There are {count}.</source>
   <translation>先前的值應為 {needed} 個數：第一列之前共 {steps} 步，每步 {width} 個，最早的在前。現有 {count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>In {file}, row {row} has nothing in “{column}”, so it belongs to no sequence. Fill that cell.</source>
   <translation>在 {file} 中，第 {row} 列的「{column}」為空，因此不屬於任何序列。請填寫該儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>The sequence breaks before row {row}, at a blank line or a new file. Nothing is carried across. Breaks in all: {count}.</source>
   <translation>序列在第 {row} 列之前因空白列或新檔案而中斷，狀態不會跨越中斷處傳遞。共中斷 {count} 處。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>“{column}” runs backwards, but the first row is taken as the earliest. Sort the rows from old to new.</source>
   <translation>「{column}」是倒序的，但第一列被當作最早的樣本。請把樣本按從舊到新排序。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/series/sequences.py" />
   <source>“{column}” jumps at row {row}, but the rows are taken as even steps. Put a row with empty inputs where one is missing. Jumps in all: {count}.</source>
   <translation>「{column}」在第 {row} 列有跳躍，但各列被當作等間隔。請在遺漏處插入輸入為空的列。共跳躍 {count} 處。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>XOR</source>
   <translation>XOR</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Circles</source>
   <translation>同心圓</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Spirals</source>
   <translation>螺旋線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Sine wave</source>
   <translation>正弦波</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Bump</source>
   <translation>鐘形曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Step function</source>
   <translation>步階函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Draw my own classes</source>
   <translation>自己畫類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>Draw my own curve</source>
   <translation>自己畫曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>drawing</source>
   <translation>手繪資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>synthetic {kind}</source>
   <translation>合成資料（{kind}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/synthetic.py" />
   <source>These data are synthetic.</source>
   <translation>這些是合成資料。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>empty</source>
   <translation>空</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>one label</source>
   <translation>一種標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>{count} labels</source>
   <translation>{count} 種標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>dates, {low} to {high}</source>
   <translation>日期，{low} 至 {high}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>numbers, {low:.5g} to {high:.5g}</source>
   <translation>數值，{low:.5g} 至 {high:.5g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/table.py" />
   <source>{file} has no column “{column}”. Its columns are: {names}.</source>
   <translation>{file} 中沒有「{column}」欄。現有的欄：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/unpacking.py" />
   <source>There is not enough memory to open {file}. Close other programs or use fewer rows.</source>
   <translation>記憶體不足，無法開啟 {file}。請關閉其他程式，或減少列數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/unpacking.py" />
   <source>{file} is larger than {most} MB. Save the part that you need in a smaller file.</source>
   <translation>{file} 超過 {most} MB。請把需要的部分另存為較小的檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/unpacking.py" />
   <source>{file} unpacks to more than {most} MB. Save the part that you need in a smaller file.</source>
   <translation>{file} 解壓縮後超過 {most} MB。請把需要的部分另存為較小的檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/data/workbook_writing.py" />
   <source>The table has more rows, columns or text than a worksheet holds. Save it as .csv.</source>
   <translation>表格的列數、欄數或文字長度超出了工作表的上限。請儲存為 .csv。</translation>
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
   <translation>開</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>off</source>
   <translation>關</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/earlier_curves.py" />
   <source>{setting}: {value}</source>
   <translation>{setting}：{value}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/experiment.py" />
   <source>Give lags or delays, not both: lags=3 stands for delays=1,2,3.</source>
   <translation>lags 和 delays 只能給出一個：lags=3 相當於 delays=1,2,3。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/experiment.py" />
   <source>{model} is unsupervised, so it takes no lags.</source>
   <translation>{model} 不需要目標，因此不能設定落後期。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/__init__.py" />
   <source>There is no model “{name}”. Choose one of {names}.</source>
   <translation>沒有「{name}」模型。請從 {names} 中選擇。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>States</source>
   <translation>狀態值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>What a unit holds when it is off. With −1, the firing rule uses 2H.</source>
   <translation>神經元抑制時的值。取 −1 時，激發規則使用 2H。</translation>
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
   <translation>降溫方式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>How the temperature falls, sweep by sweep. Drag the rings in the Schedule view to draw your own.</source>
   <translation>溫度如何逐回合下降。在「降溫曲線」檢視中拖曳圓環，即可自己繪製。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Geometric</source>
   <translation>幾何降溫</translation>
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
   <translation>線性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Constant</source>
   <translation>恆定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Drawn by hand</source>
   <translation>手繪</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Initial T</source>
   <translation>初始溫度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>T₀. Hot enough, and the units flip freely and forget their initial state.</source>
   <translation>T₀。溫度足夠高時，神經元自由翻轉，忘掉初始狀態。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Final T</source>
   <translation>終止溫度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Cooling ends here. Cold enough, and no step goes uphill any more.</source>
   <translation>降溫到此結束。溫度足夠低時，不再有使能量上升的變化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Sweeps</source>
   <translation>疊代回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>A sweep is as many updates as there are units. Slower cooling finds deeper minima.</source>
   <translation>一回合疊代的更新次數等於神經元個數。降溫越慢，找到的極小值越低。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Firing rule</source>
   <translation>激發規則</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The first two give the Boltzmann distribution. The course's shortcuts turn a unit on when H &gt; 0, or when its probability beats a level; they do not. Greedy never goes uphill.</source>
   <translation>前兩種服從波茲曼分布。教材的簡化規則在 H &gt; 0 或機率超過某個門檻時激發神經元，不服從該分布。貪婪規則從不讓能量上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Boltzmann</source>
   <translation>波茲曼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Metropolis</source>
   <translation>Metropolis</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Shortcut: random level</source>
   <translation>簡化：隨機門檻</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Shortcut: fixed level</source>
   <translation>簡化：固定門檻</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Greedy descent</source>
   <translation>貪婪下降</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Fixed level</source>
   <translation>固定門檻</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>What the probability must beat, in the second shortcut.</source>
   <translation>第二種簡化規則中，機率必須超過的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Unit order</source>
   <translation>更新順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>At random, a sweep misses about a third of the units. In turn it misses none, and is quicker.</source>
   <translation>隨機選取時，一回合疊代約會漏掉三分之一的神經元。依次更新則一個不漏，而且更快。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>At random</source>
   <translation>隨機</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>In turn</source>
   <translation>依次</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Restarts</source>
   <translation>重啟次數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Random restarts, annealed side by side on all cores. The first is the one you watch; the best is kept.</source>
   <translation>從多個隨機初始狀態出發，在所有核心上同時退火。顯示的是第一次，保留的是最好的一次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Drawn schedule</source>
   <translation>手繪降溫曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The temperatures between the initial and the final, evenly spaced.</source>
   <translation>初始溫度與終止溫度之間等間隔各點的溫度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Reheats</source>
   <translation>重新升溫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The sweeps at which the cooling starts over.</source>
   <translation>在第幾回合重新開始降溫。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>The final temperature is above the initial one, so nothing would cool.</source>
   <translation>終止溫度高於初始溫度，無法降溫。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>Choose it for me</source>
   <translation>自動選擇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/annealed.py" />
   <source>{count} restarts of so many units would not fit in memory. Use fewer.</source>
   <translation>神經元這麼多時，記憶體容納不下 {count} 次重啟。請減少次數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Boltzmann machine</source>
   <translation>波茲曼機</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Energy networks</source>
   <translation>能量網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Units that fire stochastically. Cooled slowly, they escape local minima and solve puzzles.</source>
   <translation>神經元按機率激發。緩慢降溫（模擬退火）時，能跳出區域極小，求解難題。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>The course's shortcut does not give the Boltzmann distribution. It is a variant to compare.</source>
   <translation>教材的簡化規則不服從波茲曼分布，僅作為對比用的變體。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>These moves reverse segments of a valid tour. That is annealing, but not a network of units.</source>
   <translation>這種方式反轉有效路線中的一段。它是模擬退火，但不是神經元網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Cool more slowly</source>
   <translation>放慢降溫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>No valid solution was found. Cool more slowly, or raise any penalty.</source>
   <translation>沒有找到有效解。請放慢降溫，或加大懲罰（如有）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>{visible} visible and {hidden} hidden {hidden:unit|units}</source>
   <translation>{visible} 個可見神經元，{hidden} 個隱藏神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Best order of the cities</source>
   <translation>城市的最佳順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Weights</source>
   <translation>權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Thresholds</source>
   <translation>閾值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>Best state</source>
   <translation>最佳狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>divergence {value:.3g}</source>
   <translation>散度 {value:.3g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/boltzmann.py" />
   <source>no valid solution</source>
   <translation>沒有有效解</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Move</source>
   <translation>狀態轉移</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Unit</source>
   <translation>神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Reverse a segment</source>
   <translation>反轉一段路徑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>H = two old edges − two new edges</source>
   <translation>H = 原來兩段的長度 − 新兩段的長度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The segment is reversed.</source>
   <translation>反轉這段路徑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The tour stays as it was.</source>
   <translation>路線保持不變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Local field</source>
   <translation>淨輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The unit flips.</source>
   <translation>該神經元翻轉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The unit stays as it was.</source>
   <translation>該神經元保持不變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The probability under this rule</source>
   <translation>此規則下的機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>The random number is {draw}. {decision}</source>
   <translation>亂數為 {draw}。{decision}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Probability at T = {T}</source>
   <translation>T = {T} 時的機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/chains.py" />
   <source>Uphill: only the temperature allowed this.</source>
   <translation>能量上升：由於溫度大於零，按機率接受。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Clamped</source>
   <translation>箝制階段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>The visible units hold each pattern</source>
   <translation>可見神經元依次固定為各個圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Free</source>
   <translation>自由階段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Every unit runs free</source>
   <translation>所有神經元自由運作</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Update</source>
   <translation>更新</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>+ is the clamped mean, and − the free one</source>
   <translation>+ 表示箝制階段的平均值，− 表示自由階段的平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>the machine</source>
   <translation>波茲曼機</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>the table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>pattern, then all other states</source>
   <translation>各圖樣，最後是其餘所有狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>on (+) or off (−), with each pattern clamped</source>
   <translation>箝制各圖樣時，激發（+）或抑制（−）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Running free</source>
   <translation>自由運作</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Hidden codes</source>
   <translation>隱藏層編碼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/learning.py" />
   <source>Divergence from the patterns</source>
   <translation>與圖樣分布的散度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>A matrix needs one column for each of its {rows} {rows:row|rows}, and this table gives {columns}. Check the inputs and any empty cells.</source>
   <translation>矩陣有 {rows} 列，就需要同樣多的欄，而此表格有 {columns} 欄。請檢查輸入和空儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>The matrix is not symmetric: row {row}, column {column} holds {value}, but its mirror holds {mirror}. Make them equal.</source>
   <translation>矩陣不對稱：第 {row} 列第 {column} 欄是 {value}，而其對稱位置是 {mirror}。請使兩者相等。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Row {row} of the matrix is not 0 on the diagonal. Set that cell to 0.</source>
   <translation>矩陣第 {row} 列的對角元素不是 0。請把該儲存格設為 0。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>My weight matrix</source>
   <translation>自訂權重矩陣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>lowest energy {energy}</source>
   <translation>最低能量 {energy}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>{count} {count:unit|units}</source>
   <translation>{count} 個神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>energy {energy}</source>
   <translation>能量 {energy}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>State</source>
   <translation>狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>An edge list needs two columns of node numbers, and may have a third of weights. Choose those.</source>
   <translation>邊清單需要兩欄節點編號，還可以有第三欄權重。請選擇這些欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Row {row} does not join two different whole-numbered nodes. Correct or remove it.</source>
   <translation>第 {row} 列連結的不是兩個不同的整數編號節點。請更正或刪除該列。</translation>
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
   <translation>{nodes} 個節點，{edges} 條邊</translation>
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
   <translation>未割開</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>N queens</source>
   <translation>N 皇后</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Queens</source>
   <translation>皇后數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>The side of the board. Automatic takes one queen for each row of the table.</source>
   <translation>棋盤的邊長。「自動」按表格的每一列放一個皇后。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>{count} queens cannot be placed without attacking. Choose 4 or more.</source>
   <translation>{count} 個皇后無法做到互不攻擊。請選擇 4 個或更多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>solved: no queen attacks another</source>
   <translation>已解出：皇后互不攻擊</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>{queens} {queens:queen|queens}, energy {faults}</source>
   <translation>{queens} 個皇后，能量 {faults}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/puzzles.py" />
   <source>Board</source>
   <translation>棋盤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>A tour needs from 4 to {most} cities, and there are {count}.</source>
   <translation>路線需要 4 到 {most} 個城市，而現有 {count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Each city needs exactly two coordinates. Choose those two columns as the inputs.</source>
   <translation>每個城市恰好需要兩個座標。請選擇這兩欄作為輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Travelling salesman</source>
   <translation>旅行推銷員問題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Moves</source>
   <translation>鄰域運算</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>A network of one unit for each city and place, with penalties for invalid tours; or, for more than 12 cities, reversing segments of a valid tour. The second is annealing, but not a network.</source>
   <translation>用網路求解時，每個城市與次序的組合對應一個神經元，並對無效路線加以懲罰；超過 12 個城市時，則反轉有效路線中的一段。後者是模擬退火，但不是網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Flip units</source>
   <translation>翻轉神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Reverse segments</source>
   <translation>反轉路段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Distance</source>
   <translation>距離</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>How far apart two cities are. A TSPLIB file says which; or the table is a matrix of distances.</source>
   <translation>如何計算兩個城市的距離。TSPLIB 檔案會自行指明；表格本身也可以是距離矩陣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Straight line</source>
   <translation>直線距離</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Rounded</source>
   <translation>四捨五入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Rounded up</source>
   <translation>無條件進位</translation>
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
   <translation>由矩陣給出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Penalty</source>
   <translation>懲罰</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>What skipping or doubling a city costs the units. Too low gives invalid tours, too high long ones.</source>
   <translation>遺漏或重複一個城市的代價。太低會得到無效路線，太高則路線偏長。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>{count} cities would need {units} units, too many to anneal. Reverse segments instead.</source>
   <translation>{count} 個城市需要 {units} 個神經元，多得無法退火。請改用反轉路段。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>shortest tour {length}</source>
   <translation>最短路線 {length}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>{count} cities</source>
   <translation>{count} 個城市</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>{count} cities, {units} units</source>
   <translation>{count} 個城市，{units} 個神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>Tour</source>
   <translation>路線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>length {length:.6g}</source>
   <translation>長度 {length:.6g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>not a valid tour</source>
   <translation>不是有效路線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>cities</source>
   <translation>城市</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>a row for each city, a column for each place</source>
   <translation>每列一個城市，每欄一個次序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/salesman.py" />
   <source>At least four cities must stay. Draw some new ones first.</source>
   <translation>至少要保留四個城市。請先畫幾個新的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Learn the patterns</source>
   <translation>學習圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Hidden units</source>
   <translation>隱藏神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Units that no pattern clamps, free to carry a code.</source>
   <translation>不由圖樣設定的神經元，可以自由地形成編碼。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Visible groups</source>
   <translation>可見層分組</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Visible units in different groups are not linked, so all must pass through the hidden units.</source>
   <translation>不同組的可見神經元之間沒有連結，因此資訊都必須經過隱藏神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Learning rate</source>
   <translation>學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>η: how much of the difference between the two phases is learned.</source>
   <translation>η：兩個階段之差有多少被學習。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Noise</source>
   <translation>雜訊</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>The probability that a clamped unit is flipped. It keeps the weights finite, and frees a stuck code.</source>
   <translation>被箝制的神經元發生翻轉的機率。它使權重保持有限，並讓卡住的編碼得以擺脫。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Max epochs</source>
   <translation>最大疊代回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>How many times both phases are run.</source>
   <translation>兩個階段重複多少次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Samples</source>
   <translation>取樣次數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Annealings in each phase. More give steadier averages.</source>
   <translation>每個階段退火的次數。次數越多，平均值越穩定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Learning takes at most {most} units, and this would have {count}. Use fewer columns or hidden units.</source>
   <translation>學習最多允許 {most} 個神經元，而這裡會有 {count} 個。請減少欄或隱藏神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>{count} {count:column does|columns do} not divide into {groups} equal groups.</source>
   <translation>{count} 欄不能平均分成 {groups} 組。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>This table is not plainly cities (two columns), edges, a square matrix or on-off patterns. Choose the problem, and its columns.</source>
   <translation>看不出此表格是城市（兩欄）、邊、方陣還是二值圖樣。請選擇問題類型及其所用的欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Read it as a weight matrix</source>
   <translation>按權重矩陣讀取</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Problem</source>
   <translation>問題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>What the table describes. Automatic goes by its shape.</source>
   <translation>表格描述的是什麼。「自動」根據其形狀判斷。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/settings.py" />
   <source>Choose the problem before its settings: matrix, maxcut, tsp, queens or learning.</source>
   <translation>請先選擇問題，再給出其設定：matrix、maxcut、tsp、queens 或 learning。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>current</source>
   <translation>目前</translation>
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
   <translation>溫度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>energy</source>
   <translation>能量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>sweep</source>
   <translation>疊代回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>initial T</source>
   <translation>初始溫度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>this step</source>
   <translation>本步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>probability of the move</source>
   <translation>接受狀態轉移的機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>probability of firing</source>
   <translation>激發的機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>No restart has ended at a valid solution. Cool more slowly, or raise the penalty.</source>
   <translation>各次重啟都沒有得到有效解。請放慢降溫，或加大懲罰。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>greedy</source>
   <translation>貪婪</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>annealed</source>
   <translation>退火</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>{name}: {share:.0%} reach the lowest</source>
   <translation>{name}：{share:.0%} 達到最低</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>final energy</source>
   <translation>最終能量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>States follow exp(−E / T) at a fixed temperature. Set the cooling to Constant.</source>
   <translation>溫度固定時，狀態才服從 exp(−E / T)。請把降溫方式設為「恆定」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>visited (off by {gap:.3f})</source>
   <translation>實際造訪（偏差 {gap:.3f}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>state, as a binary number</source>
   <translation>狀態（二進位數）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>share of sweeps</source>
   <translation>出現頻率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Visited states</source>
   <translation>造訪過的狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Reheat</source>
   <translation>重新升溫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Forget the reheats</source>
   <translation>取消重新升溫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Annealing</source>
   <translation>模擬退火</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Firing probability</source>
   <translation>激發機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Schedule</source>
   <translation>降溫曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Drag the rings up or down.</source>
   <translation>上下拖曳圓環。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Greedy against annealing</source>
   <translation>貪婪與退火的對比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/annealing/views.py" />
   <source>Units</source>
   <translation>神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Back-propagation</source>
   <translation>倒傳遞網路（BP）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Layers of smooth units that learn any curve or decision boundary from examples.</source>
   <translation>由多層平滑的神經元組成，能從樣本中學會任意曲線或分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Hidden layer</source>
   <translation>隱藏層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>The units in each hidden layer. More can follow finer detail, and memorise more noise.</source>
   <translation>各隱藏層的神經元個數。越多越能擬合細節，也越容易記住雜訊。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Transfer functions</source>
   <translation>轉移函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>What each layer does to its weighted sum: one for each hidden layer, then one for the output.</source>
   <translation>各層如何處理其加權和：每個隱藏層一個，最後是輸出層的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Cascade links</source>
   <translation>串接連結</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Each layer also reads the inputs and all earlier layers, so a straight trend needs no unit.</source>
   <translation>每層還直接讀取輸入和前面所有的層，因此線性趨勢不必占用神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Grow</source>
   <translation>自動增長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Begins with two hidden units, and adds one whenever training stalls above the goal, up to the size of the hidden layer.</source>
   <translation>從兩個隱藏神經元開始，每當訓練未達目標而停滯時就增加一個，直到隱藏層設定的個數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Grow after</source>
   <translation>停滯回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>A growing network gains a unit when this many epochs have lowered its error by less than 5%.</source>
   <translation>若經過這麼多回合，誤差下降仍不足 5%，就增加一個神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Initialiser</source>
   <translation>初始化方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Nguyen–Widrow spreads the hidden units over the data, which usually trains fastest. A genetic algorithm (GA-BP) or a particle swarm (PSO-BP) searches for initial weights, and is then compared with plain restarts.</source>
   <translation>Nguyen–Widrow 方法把隱藏神經元均勻鋪在資料範圍內，通常訓練最快。遺傳演算法（GA-BP）或粒子群演算法（PSO-BP）先搜尋初始權重，訓練後再與普通重啟對比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Method</source>
   <translation>訓練演算法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>The rule that changes the weights. Automatic picks one for the size and kind of your data.</source>
   <translation>修改權重的規則。「自動」根據資料的規模和類型來選擇。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Trains this many times from random weights and keeps the best, judged without the test rows. Automatic takes three where the method is automatic too and the table is small.</source>
   <translation>隨機初始化並訓練這麼多次，保留最好的一次，評判時不用測試集。若訓練演算法也是自動且表格較小，「自動」取三次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Committee</source>
   <translation>集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>With nothing else set, trains several kinds of network and averages them, unless one small network is as good. Any setting of the network or its training gives one network.</source>
   <translation>未作其他設定時，訓練幾類網路並加權平均；若單一小網路同樣好，則採用小網路。只要設定了網路或訓練的任何一項，就只訓練單一網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>A network has at most {most} hidden layers. Use fewer.</source>
   <translation>網路最多有 {most} 個隱藏層。請減少層數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>The setting transfer needs one function for each hidden layer and one for the output: {needed} in all, not {count}.</source>
   <translation>設定 transfer 需要為每個隱藏層和輸出層各給一個函數：共 {needed} 個，而不是 {count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Choose them for me</source>
   <translation>自動選擇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Use {transfer}</source>
   <translation>使用 {transfer}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{transfer} is a step, with no slope for back-propagation to follow. Choose a smooth function.</source>
   <translation>{transfer} 是步階函數，沒有可供倒傳遞利用的斜率。請選擇平滑的函數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>A softmax output needs unscaled class labels as its target. Choose another function.</source>
   <translation>softmax 輸出要求目標是未正規化的類別標籤。請另選函數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{count} weights for {rows} {rows:row|rows}: this network can memorise the data.</source>
   <translation>{rows} 個樣本卻有 {count} 個權重：此網路可能過度擬合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Use Bayesian regularisation</source>
   <translation>使用貝氏正則化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Cascade links skip over a hidden layer, and this network has none.</source>
   <translation>串接連結要跨過隱藏層，而此網路沒有隱藏層。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>Training starts from typed weights, so there is no search.</source>
   <translation>訓練從手動輸入的權重開始，因此不進行搜尋。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>up to {shape}, {count} {count:weight|weights}</source>
   <translation>最多 {shape}，{count} 個權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{shape}, {count} {count:weight|weights}</source>
   <translation>{shape}，{count} 個權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>cross-entropy</source>
   <translation>交叉熵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>error {error}</source>
   <translation>誤差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/model.py" />
   <source>{error} with {count} hidden {count:unit|units}</source>
   <translation>{error}，{count} 個隱藏神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/overlay.py" />
   <source>Overlay {column}</source>
   <translation>疊加 {column}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/overlay.py" />
   <source>Overlay</source>
   <translation>疊加</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/overlay.py" />
   <source>No overlay</source>
   <translation>不疊加</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/responses.py" />
   <source>output</source>
   <translation>輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/responses.py" />
   <source>{x} across, {y} up</source>
   <translation>橫軸 {x}，縱軸 {y}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/responses.py" />
   <source>correlation with each input</source>
   <translation>與各輸入的相關係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>Population</source>
   <translation>族群規模</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>How many sets of weights are tried in each generation. They are scored on the training rows.</source>
   <translation>每一代嘗試多少組權重。它們只在訓練集上評分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>Generations</source>
   <translation>演化代數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/base.py" />
   <source>After this many, back-propagation starts from the best weights that were found.</source>
   <translation>經過這麼多代之後，倒傳遞從找到的最佳權重開始訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/costs.py" />
   <source>Growth makes its own hidden units, so it cannot start from a search.</source>
   <translation>自動增長會自行產生隱藏神經元，因此不能從搜尋得到的權重開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/costs.py" />
   <source>Do not grow</source>
   <translation>不增長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/costs.py" />
   <source>A population of {population} with {count} weights each is over the limit of {most} numbers. Use a smaller population or fewer hidden units.</source>
   <translation>族群有 {population} 個個體，每個含 {count} 個權重，超過了 {most} 個數的上限。請減小族群規模或減少隱藏神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Genetic (GA-BP)</source>
   <translation>遺傳演算法（GA-BP）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Crossover rate</source>
   <translation>交叉機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>The probability that a child is a blend of two parents, and not a copy of one.</source>
   <translation>子代由兩個親代混合而成（而不是複製其中一個）的機率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Mutation rate</source>
   <translation>突變機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>The probability that each of a child's weights gets a random change.</source>
   <translation>子代的每個權重發生隨機變化的機率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Selection</source>
   <translation>選擇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Each parent is the fitter of two individuals drawn at random</source>
   <translation>每個親代都是隨機抽取的兩個個體中較佳的一個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>This is the making of one child. The fittest individual lives on unchanged.</source>
   <translation>這裡顯示一個子代的產生過程。最佳個體原樣保留到下一代。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Crossover</source>
   <translation>交叉</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>a is random, or 1 where there is no crossover</source>
   <translation>a 是亂數；不交叉時為 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>Mutation</source>
   <translation>突變</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/genetic.py" />
   <source>m is random, or 0 where there is no mutation</source>
   <translation>m 是亂數；不突變時為 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/learner.py" />
   <source>Fitness</source>
   <translation>適應度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/learner.py" />
   <source>Each individual is scored on the training rows, and the network takes the best so far</source>
   <translation>在訓練集上為每個個體評分，網路採用迄今最佳的個體</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Swarm (PSO-BP)</source>
   <translation>粒子群（PSO-BP）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Inertia</source>
   <translation>慣性權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>The share of its velocity that a particle keeps from one generation to the next: ω.</source>
   <translation>粒子的速度保留到下一代的比例：ω。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Cognitive factor</source>
   <translation>個體學習因子</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>How strongly a particle is drawn to the best weights that it has had itself: c₁.</source>
   <translation>粒子被自身歷史最佳權重吸引的強度：c₁。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Social factor</source>
   <translation>群體學習因子</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>How strongly a particle is drawn to the best weights of the whole swarm: c₂.</source>
   <translation>粒子被整個群體的最佳權重吸引的強度：c₂。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Velocity</source>
   <translation>速度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>The speed is held to {most}.</source>
   <translation>速度被限制在 {most} 以內。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>For one particle: p is its own best, g is the swarm's, and r is random</source>
   <translation>以一個粒子為例：p 是個體最佳，g 是群體最佳，r 是亂數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/backprop/search/swarm.py" />
   <source>Position</source>
   <translation>位置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Members</source>
   <translation>成員</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Each member's transfer functions.</source>
   <translation>每個成員的轉移函數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Groups</source>
   <translation>組</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>The members of each kind, one for each fold.</source>
   <translation>每一類的成員，每折一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>Lowest prediction</source>
   <translation>預測下限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>For each skewed target that is never negative.</source>
   <translation>用於每個非負且偏態的目標。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/averaging.py" />
   <source>{count} {count:member|members}</source>
   <translation>{count} 個成員</translation>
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
   <translation>此集成無法繼續學習：其專案已損壞，或由其他版本儲存。請重置後重新訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/learner.py" />
   <source>Round</source>
   <translation>疊代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/learner.py" />
   <source>Each learns a little more, and predicts its own fold</source>
   <translation>每個成員再學習一段，並預測自己保留的那一折</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/learner.py" />
   <source>Shares</source>
   <translation>權重份額</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>Committee of networks</source>
   <translation>網路集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>Several kinds of network, averaged by how well each predicts rows that it did not learn from.</source>
   <translation>幾類網路，依各自對未參與訓練的樣本的預測效果加權平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>Small network</source>
   <translation>小網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>The settings of the one network that it is compared with.</source>
   <translation>與之對比的單一網路的設定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/model.py" />
   <source>out-of-fold error {error}</source>
   <translation>折外誤差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>smooth networks</source>
   <translation>平滑網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>networks on ramps</source>
   <translation>分段線性網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>networks on the best inputs</source>
   <translation>精選輸入的網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>small networks</source>
   <translation>小網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/recipes.py" />
   <source>linear models</source>
   <translation>線性模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>This is one small network: training was paused before a committee could be judged.</source>
   <translation>這是單一小網路：訓練在能夠評判集成之前已暫停。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>A committee of {count} members was kept. It was a close choice, and was made without the test rows.</source>
   <translation>保留了由 {count} 個成員組成的集成。兩者相差不大，這一選擇未使用測試集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>committee, round {round} of {count}</source>
   <translation>集成，第 {round}/{count} 輪</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/schedule.py" />
   <source>one small network first</source>
   <translation>先訓練單一小網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>A committee of {count} members was kept, because one small network could predict this skewed target below zero.</source>
   <translation>採用了 {count} 個成員的集成，因為單一小網路可能把這個偏態目標預測為負值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>A committee of {count} members was kept, because a record's few stretches cannot show that one small network would do as well later on.</source>
   <translation>採用了 {count} 個成員的集成，因為紀錄只有少數幾個時段，無法證明單一小網路以後也同樣好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>A committee of {count} members was kept, because its out-of-fold squared error is {gain} below that of one small network.</source>
   <translation>採用了 {count} 個成員的集成，因為其折外平方誤差比單一小網路低 {gain}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>One small network was kept, because a committee predicted no better out of fold.</source>
   <translation>採用了單一小網路，因為集成的折外預測並不更好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/verdict.py" />
   <source>One small network was kept, because a committee's out-of-fold squared error is only {gain} lower, within the noise of {noise}.</source>
   <translation>採用了單一小網路，因為集成的折外平方誤差只低 {gain}，在 {noise} 的隨機波動之內。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>smooth</source>
   <translation>平滑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>on ramps</source>
   <translation>分段線性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>screened</source>
   <translation>篩選輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>small</source>
   <translation>小網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>linear</source>
   <translation>線性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>committee</source>
   <translation>集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>round</source>
   <translation>輪</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>kind</source>
   <translation>類型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>share</source>
   <translation>份額</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/committee/views.py" />
   <source>Out-of-fold error</source>
   <translation>折外誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Extreme learning (ELM)</source>
   <translation>極限學習機（ELM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>A hidden layer that stays random, and output weights that are solved for in one step.</source>
   <translation>隱藏層保持隨機，輸出權重一步解出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>They do not learn, so it takes many more than back-propagation does.</source>
   <translation>這些單元不學習，所以需要的數量比倒傳遞多得多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Transfer function</source>
   <translation>轉移函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>What each hidden unit does to its weighted sum.</source>
   <translation>每個隱藏單元對其加權和所做的變換。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Weight range</source>
   <translation>權重範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>The hidden weights and biases are drawn between minus and plus this. Larger ones bend more sharply. Automatic keeps the range that best predicts rows left out.</source>
   <translation>隱藏層的權重和偏權值在正負此值之間隨機抽取。值越大，彎曲越急。「自動」保留對留出樣本預測最好的範圍。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Ridge</source>
   <translation>嶺參數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>A penalty on the squared output weights, which smooths the fit. 0 gives the plain pseudoinverse. Automatic keeps the one that best predicts rows left out.</source>
   <translation>對輸出權重平方的懲罰，使擬合更平滑。取 0 即普通的虛擬反矩陣。「自動」保留對留出樣本預測最好的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>On a table of this size, an extreme learning machine takes at most {most} hidden units.</source>
   <translation>對這種規模的表格，極限學習機最多可有 {most} 個隱藏單元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Use back-propagation</source>
   <translation>使用倒傳遞網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>With no ridge, {count} hidden units can memorise {rows} rows.</source>
   <translation>嶺參數為 0 時，{count} 個隱藏單元可能死記這 {rows} 個樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Choose the ridge for me</source>
   <translation>自動選擇嶺參數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>weight range {range}, ridge {ridge}, {error}</source>
   <translation>權重範圍 {range}，嶺參數 {ridge}，{error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Network</source>
   <translation>網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Weight ranges tried</source>
   <translation>試過的權重範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Design stage</source>
   <translation>設計步驟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Draw the hidden weights</source>
   <translation>抽取隱藏層權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>They are random, and never learn.</source>
   <translation>它們是隨機的，從不學習。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>weight range</source>
   <translation>權重範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Try range {number} of {count}</source>
   <translation>嘗試第 {number} 個範圍，共 {count} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>cross-validation error</source>
   <translation>交叉驗證誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Keep the best network</source>
   <translation>保留最好的網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>It had the lowest cross-validation error of the {count} tried.</source>
   <translation>在嘗試的 {count} 個取值中，它的交叉驗證誤差最小。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Solve for the weights</source>
   <translation>求解權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Least squares finds the output weights with the lowest E.</source>
   <translation>用最小平方法求出使 E 最小的輸出權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Follow row {row}</source>
   <translation>追蹤樣本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Linear layer</source>
   <translation>線性層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>The scaled target is {target}.</source>
   <translation>正規化後的目標為 {target}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Nothing is tried: the weights are solved for in one step.</source>
   <translation>無需嘗試：權重一步解出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>Train to try each weight range.</source>
   <translation>開始訓練，逐個嘗試權重範圍。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>training</source>
   <translation>訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/extreme/model.py" />
   <source>cross-validation</source>
   <translation>交叉驗證</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Each holds one number in memory, and has gates of its own. More can remember more.</source>
   <translation>每個神經元記住一個數，並有各自的閘。神經元越多，能記住的越多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Initial memory</source>
   <translation>初始記憶長度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>The gates start out keeping a value for this many steps in the first unit, down to one step in the last. Training finds a long gap only if some unit nearly spans it.</source>
   <translation>開始時，第一個神經元的閘把數值保持這麼多步，依次遞減，到最後一個只保持一步。只有某個神經元的記憶接近間隔的長度，訓練才能跨過長間隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>{gate}: weights from the inputs</source>
   <translation>{gate}：來自輸入的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>{gate}: biases</source>
   <translation>{gate}：偏權值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>{gate}: weights from the context</source>
   <translation>{gate}：來自連結層的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Weights into the outputs</source>
   <translation>輸出層權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/base.py" />
   <source>Output biases</source>
   <translation>輸出層偏權值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>The first unit and one row stand for all: an epoch runs through every row in order.</source>
   <translation>以第一個神經元和一個樣本為例：每回合會按順序經過所有樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>Gates, row {row}</source>
   <translation>閘，樣本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>State and output</source>
   <translation>狀態與輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>d is the target</source>
   <translation>d 是目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/explain.py" />
   <source>Back through time</source>
   <translation>隨時間倒傳遞</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Gated recurrent unit (GRU)</source>
   <translation>閘控循環單元（GRU）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>A lighter kin of the LSTM: one gate chooses between keeping the state and replacing it.</source>
   <translation>LSTM 的簡化形式：由一個閘決定保留狀態還是替換狀態。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Update gate</source>
   <translation>更新閘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Reset gate</source>
   <translation>重置閘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>Candidate</source>
   <translation>候選狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/gru.py" />
   <source>δ(h) goes to the row before multiplied only by z, so it lasts while that gate is near 1.</source>
   <translation>δ(h) 傳到前一個樣本時只乘以 z，所以只要這個閘接近 1，它就不會消失。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Long short-term memory (LSTM)</source>
   <translation>長短期記憶網路（LSTM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Cells whose gates learn what to store, keep and show, and so remember across long gaps.</source>
   <translation>記憶單元的閘學會寫入、保留和輸出什麼，因而能跨過很長的間隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Forget gate</source>
   <translation>遺忘閘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Input gate</source>
   <translation>輸入閘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>Output gate</source>
   <translation>輸出閘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/lstm.py" />
   <source>δ(c) goes to the row before multiplied only by f, so it lasts while that gate is near 1.</source>
   <translation>δ(c) 傳到前一個樣本時只乘以 f，所以只要這個閘接近 1，它就不會消失。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>inputs</source>
   <translation>輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>context</source>
   <translation>連結層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>Weights into</source>
   <translation>權重通往</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>gate</source>
   <translation>閘</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>state</source>
   <translation>狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>Gates in time</source>
   <translation>閘隨時間的變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/gated/views.py" />
   <source>Hidden unit</source>
   <translation>隱藏層神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/__init__.py" />
   <source>The experiment takes 2 to {most} units, at least one trial, and noise from 0 to 1.</source>
   <translation>此實驗需要 2 到 {most} 個神經元、至少一次試驗，且雜訊在 0 到 1 之間。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/__init__.py" />
   <source>A load is the number of patterns for each unit: above 0, and at most 1.</source>
   <translation>負載是圖樣數與神經元數之比：應大於 0，且不超過 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Two-way memory</source>
   <translation>雙向聯想記憶（BAM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Stores pairs of patterns, and recalls either one of a pair from the other.</source>
   <translation>儲存圖樣對，並能由其中任何一個回憶出另一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Cells of x</source>
   <translation>x 側格數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>So many inputs are side x, and the rest side y. Automatic follows their names, or takes half.</source>
   <translation>前這麼多個輸入屬於 x 側，其餘屬於 y 側。「自動」根據名稱判斷，或取一半。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Width of y</source>
   <translation>y 側寬度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>How many cells of side y are drawn side by side.</source>
   <translation>y 側橫向並排畫多少格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Direction</source>
   <translation>方向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Which side is given. The other is recalled, through the same weights.</source>
   <translation>給出哪一側。另一側透過同一組權重回憶出來。</translation>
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
   <translation>自動劃分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>A pair needs cells on both sides, but x takes {cut} of the {count} {count:input|inputs}.</source>
   <translation>圖樣對的兩側都要有格子，但 x 占了 {count} 個輸入中的 {cut} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>{x} ⇄ {y} units, {count} {count:pair|pairs}</source>
   <translation>{x} ⇄ {y} 個神經元，{count} 對圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Pass</source>
   <translation>單向傳遞</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Forward pass</source>
   <translation>正向傳遞</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Backward pass</source>
   <translation>反向傳遞</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>New state</source>
   <translation>新狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Units that change: {count}.</source>
   <translation>發生變化的神經元：{count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>On if H &gt; 0, off if H &lt; 0, unchanged at 0</source>
   <translation>H &gt; 0 時激發，H &lt; 0 時抑制，等於 0 時不變</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>Start</source>
   <translation>初始狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/bam.py" />
   <source>the cue</source>
   <translation>輸入圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Start from a noisy pattern</source>
   <translation>從帶雜訊的圖樣開始</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Start from</source>
   <translation>起始圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The number of the pattern that recall starts from.</source>
   <translation>回憶從第幾個圖樣開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The share of the starting pattern's cells that are flipped.</source>
   <translation>起始圖樣中被翻轉的格子所占比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>A part of the starting pattern that is switched off, for the network to fill in.</source>
   <translation>擦去起始圖樣的一部分，讓網路來補全。</translation>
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
   <translation>初始狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>A state to start from, cell by cell, in place of a damaged stored pattern.</source>
   <translation>逐格給出的初始狀態，用來代替受損的儲存圖樣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Max sweeps</source>
   <translation>最大疊代回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall stops after this many. A sweep is one update for each unit, or one time constant.</source>
   <translation>達到此回合數後回憶停止。一回合疊代即每個神經元更新一次，或經過一個時間常數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>A pattern has {count} cells, and the limit is {most}. Use a coarser grid.</source>
   <translation>每個圖樣有 {count} 格，而上限為 {most}。請使用更粗的網格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>There is no pattern {cue} to recall: the table holds {count}.</source>
   <translation>沒有第 {cue} 個圖樣可供回憶：表格中只有 {count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall the first</source>
   <translation>回憶第一個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The setting probe needs {count} {count:value|values}, each from −1 to 1.</source>
   <translation>設定 probe 需要 {count} 個值，每個都在 −1 到 1 之間。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>The setting probe needs {count} {count:value|values}, each 0, 1 or −1.</source>
   <translation>設定 probe 需要 {count} 個值，每個都是 0、1 或 −1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall starts from the state you gave.</source>
   <translation>回憶從您給出的狀態開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>{lost} of the {count} patterns {lost:is|are} not stable: they are too many, or too much alike.</source>
   <translation>{count} 個圖樣中有 {lost} 個不穩定：圖樣太多，或彼此太相似。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at the mixture {formula}</source>
   <translation>位於混合態 {formula}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at pattern {name}</source>
   <translation>位於圖樣 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at the inverse of pattern {name}</source>
   <translation>位於圖樣 {name} 的反圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at no stored pattern</source>
   <translation>不在任何儲存的圖樣上</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>at a spurious state</source>
   <translation>位於假狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>converged, undecided</source>
   <translation>已穩定，狀態未定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>energy {energy} · {where}</source>
   <translation>能量 {energy} · {where}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall converged with units that are neither on nor off.</source>
   <translation>狀態已穩定，但有些神經元既未激發也未抑制。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall ended in the inverse of {name}, which nobody stored.</source>
   <translation>回憶終止於 {name} 的反圖樣，而它從未被儲存過。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall ended in a spurious mixture: each cell follows the majority of {formula}.</source>
   <translation>回憶終止於假混合態：每一格都取 {formula} 中的多數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/base.py" />
   <source>Recall ended in a spurious state, an energy minimum that nobody stored. Cells that differ from the nearest pattern, {name}: {count}.</source>
   <translation>回憶終止於假狀態，即一個從未儲存過的吸引子。與最接近的圖樣 {name} 相差 {count} 格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>mean overlap</source>
   <translation>平均重疊度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>share recalled</source>
   <translation>回憶成功率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>theory: 0.138</source>
   <translation>理論值：0.138</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>load: random patterns for each unit</source>
   <translation>負載：隨機圖樣數 / 神經元數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>{share:.0%} noise</source>
   <translation>{share:.0%} 雜訊</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>Capacity</source>
   <translation>儲存容量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/capacity_experiment.py" />
   <source>Size</source>
   <translation>規模</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Graded</source>
   <translation>連續型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Input currents</source>
   <translation>輸入電流</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Gain</source>
   <translation>增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>How steep tanh is. A high gain drives the units to ±1; under a low one, every memory fades.</source>
   <translation>tanh 的陡峭程度。增益高時神經元趨向 ±1；增益低時所有記憶都會消退。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Decay time τ</source>
   <translation>衰減時間 τ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>The time constant: how long a unit takes to forget, once its input is gone.</source>
   <translation>時間常數：輸入消失後，神經元要多久才會遺忘。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Time step</source>
   <translation>時間步長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>The time that one step covers. Automatic is short enough that the energy cannot rise.</source>
   <translation>每一步經過的時間。「自動」取的步長足夠短，能保證能量不上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Choose the step automatically</source>
   <translation>自動選擇步長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>With a time step above {longest:.3g}, the energy may rise. Use a shorter one.</source>
   <translation>時間步長超過 {longest:.3g} 時，能量可能上升。請縮短步長。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>One time constant would take over {most} steps. Lengthen the time step, or lower the gain, the decay time or the weights.</source>
   <translation>一個時間常數將需要 {most} 步以上。請加大時間步長，或減小增益、衰減時間或權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/continuous.py" />
   <source>Output</source>
   <translation>輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>On or off</source>
   <translation>離散型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>What a unit holds when it is off. With −1, an off unit votes too, and recall is surer.</source>
   <translation>神經元抑制時的值。取 −1 時，抑制的神經元也參與表決，回憶更可靠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>One unit at a time never raises the energy. All at once can swing between two states.</source>
   <translation>每次更新一個神經元，能量絕不會上升。同時更新全部，則可能在兩個狀態間振盪。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>One unit at a time</source>
   <translation>非同步（逐個）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>All units at once</source>
   <translation>同步（全部）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>Sweep</source>
   <translation>疊代一回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/discrete.py" />
   <source>Units that flip: {count}.</source>
   <translation>翻轉的神經元：{count} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Store the table's patterns</source>
   <translation>儲存表格中的圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>This network has no weight {name}. Its arrays are {names}.</source>
   <translation>此網路沒有權重 {name}。它的陣列有 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>The typed matrix is not symmetric: W[{i},{j}] is {one}, but W[{j},{i}] is {other}. The energy falls only if they are equal.</source>
   <translation>輸入的矩陣不對稱：W[{i},{j}] 為 {one}，而 W[{j},{i}] 為 {other}。只有兩者相等，能量才一定下降。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Average each pair</source>
   <translation>每對取平均</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>W[{i},{i}] is {value}, but a unit of this network has no link to itself.</source>
   <translation>W[{i},{i}] 為 {value}，但此網路的神經元沒有自連結。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Set the diagonal to 0</source>
   <translation>把對角線設為 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Storage</source>
   <translation>儲存方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Outer products are Hebb's rule. The pseudo-inverse also holds patterns that are much alike.</source>
   <translation>外積法就是 Hebb 規則。虛擬反矩陣法還能儲存彼此很相似的圖樣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Outer products</source>
   <translation>外積法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>Pseudo-inverse</source>
   <translation>虛擬反矩陣法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>The typed {name} must be {shape} numbers, since a pattern has {units} cells.</source>
   <translation>每個圖樣有 {units} 格，因此輸入的 {name} 應為 {shape} 個數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/form.py" />
   <source>The typed {name}[{place}] must be a number between −10¹² and 10¹².</source>
   <translation>輸入的 {name}[{place}] 應為 −10¹² 到 10¹² 之間的數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Hopfield memory</source>
   <translation>Hopfield 網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Stores patterns as energy minima, and recalls a whole one from a damaged copy.</source>
   <translation>把圖樣儲存為吸引子（能量極小點），並能由受損的副本回憶出完整的圖樣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>On or off; graded, gliding in continuous time; or the toolbox's, which saturate at ±1.</source>
   <translation>離散型取二值；連續型隨時間平滑變化；飽和型即工具箱中的形式，在 ±1 處飽和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Typed weights</source>
   <translation>手動輸入的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>In place of stored ones: {"W": [[0, 1], [1, 0]], "theta": [0, 0]}. The other forms have I or b.</source>
   <translation>用來代替儲存得到的權重：{"W": [[0, 1], [1, 0]], "theta": [0, 0]}。其他形式使用 I 或 b。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Store by the pseudo-inverse</source>
   <translation>用虛擬反矩陣法儲存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>Typed, not stored: {names}. Rows of the table that are stable: {stable} of {rows}.</source>
   <translation>手動輸入而非儲存得到：{names}。表格的 {rows} 列中有 {stable} 列是穩定的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>The typed matrix is not symmetric, so the energy may rise.</source>
   <translation>輸入的矩陣不對稱，因此能量可能上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>{units} {units:unit|units}, {count} {count:pattern|patterns}</source>
   <translation>{units} 個神經元，{count} 個圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield.py" />
   <source>“{column}” holds {value}, but this network takes only values from {off} to 1.</source>
   <translation>「{column}」中有 {value}，但此網路只接受 {off} 到 1 的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Now</source>
   <translation>目前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>stored</source>
   <translation>儲存圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>inverse</source>
   <translation>反圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>spurious</source>
   <translation>假狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>now</source>
   <translation>目前</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>this recall</source>
   <translation>本次回憶</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>next</source>
   <translation>下一時刻</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>A memory's weights do not change during recall, so there is nothing to freeze.</source>
   <translation>回憶過程中權重不變，因此無須凍結。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>A unit of this network has no link to itself.</source>
   <translation>此網路的神經元沒有自連結。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Every state</source>
   <translation>全部狀態</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Click a state to start there.</source>
   <translation>按一下某個狀態，即從那裡開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Energy contours</source>
   <translation>能量等高線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Click anywhere to start from there.</source>
   <translation>按一下任意位置，即從那裡開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/hopfield_views.py" />
   <source>Click a weight to type it.</source>
   <translation>按一下權重即可輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/newhop.py" />
   <source>Saturating</source>
   <translation>飽和型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/newhop.py" />
   <source>Biases</source>
   <translation>偏權值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/newhop.py" />
   <source>Net input</source>
   <translation>淨輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Add noise</source>
   <translation>加雜訊</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Erase half</source>
   <translation>擦除一半</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Next</source>
   <translation>下一個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Recall</source>
   <translation>回憶</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>{share:.0%} alike</source>
   <translation>相似度 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>1 the same, −1 the inverse</source>
   <translation>1 為相同，−1 為反圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>the {shown} most like the start</source>
   <translation>與起始狀態最相似的 {shown} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Overlap with each memory</source>
   <translation>與各記憶的重疊度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/recall_views.py" />
   <source>Stored patterns</source>
   <translation>儲存的圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/states.py" />
   <source>inverse of {number}</source>
   <translation>{number} 的反圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/states.py" />
   <source>mixture {formula}</source>
   <translation>混合態 {formula}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/memories/states.py" />
   <source>no match</source>
   <translation>未匹配</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The share of the way to the input that the winner moves, at the start of training.</source>
   <translation>訓練開始時，優勝神經元向輸入移動的距離比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Self-organising networks</source>
   <translation>自組織網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>An epoch presents every row once. The rate decays over this many, and then training stops.</source>
   <translation>每回合把每個樣本輸入一次。學習率在這麼多回合內逐漸下降，然後訓練停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Rate decay</source>
   <translation>學習率衰減</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>A decaying rate lets the units travel at first and settle later. A constant one keeps them moving.</source>
   <translation>學習率逐漸下降，神經元就能先大步移動、後趨於穩定。學習率恆定，它們會一直晃動。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Geometrically</source>
   <translation>按幾何級數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Linearly</source>
   <translation>線性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>As 1/t</source>
   <translation>按 1/t</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Not at all</source>
   <translation>不衰減</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Decays to</source>
   <translation>衰減至</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The last rate, as a share of the first: 0.02 takes a rate of 0.5 down to 0.01.</source>
   <translation>最終學習率與初始學習率之比：0.02 會把 0.5 的學習率降到 0.01。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Row order</source>
   <translation>樣本順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>In a sorted table, the given order drags the units toward whichever rows come last.</source>
   <translation>如果表格已排序，按原順序訓練會把神經元拉向排在最後的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Shuffled</source>
   <translation>隨機打亂</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>As given</source>
   <translation>原順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Where the units begin. One that begins far from every row may never win: it is a dead unit.</source>
   <translation>神經元從哪裡開始。離所有樣本都很遠的神經元可能永遠不會獲勝，成為死神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Rows far apart</source>
   <translation>分散的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Random rows</source>
   <translation>隨機樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Random places</source>
   <translation>隨機位置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The midpoint</source>
   <translation>中點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Initial weights</source>
   <translation>初始權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Typed initial weights in scaled units, a row for each unit, such as {"W": [[0, 1], [1, 0]]}.</source>
   <translation>手動輸入的初始權重（正規化後的單位），每個神經元一列，例如 {"W": [[0, 1], [1, 0]]}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Grid width</source>
   <translation>網格寬度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Where the inputs are pixels, how many lie side by side. Otherwise a unit is drawn as bars.</source>
   <translation>輸入是像素時，橫向並排多少個。否則神經元畫成長條圖。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Not pixels</source>
   <translation>不是像素</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>{units} units of {inputs} inputs are too many weights: the limit is {most}. Use fewer units or fewer inputs.</source>
   <translation>{units} 個神經元各有 {inputs} 個輸入，權重太多：上限為 {most}。請減少神經元或輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The inputs are too large to measure distances between. Scale them.</source>
   <translation>輸入太大，無法計算距離。請先正規化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Scale the inputs</source>
   <translation>正規化輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>The typed weights W need {units} {units:row|rows} of {inputs} {inputs:number|numbers} of a moderate size, a row a unit.</source>
   <translation>手動輸入的權重 W 應為 {units} 列，每列 {inputs} 個大小適中的數，每個神經元一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Forget the typed weights</source>
   <translation>清除手動輸入的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>{inputs} {inputs:input|inputs}, {units} {units:unit|units}</source>
   <translation>{inputs} 個輸入，{units} 個神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Prototypes</source>
   <translation>原型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>quantisation error {error}</source>
   <translation>量化誤差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Scaling</source>
   <translation>正規化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/base.py" />
   <source>Brings the columns to like sizes. Without it, the column with the largest numbers decides.</source>
   <translation>把各欄變換到相近的大小。否則，數值最大的欄將起決定作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>How many units compete. Each one that wins some rows becomes a cluster.</source>
   <translation>參與競爭的神經元個數。每個含有樣本的神經元成為一個群集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Tolerance</source>
   <translation>最小變化量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Training stops early after an epoch in which no step changed any weight by as much as this.</source>
   <translation>如果某一回合中每一步的權重變化都小於此值，訓練就提前停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Use fewer units</source>
   <translation>減少神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Start at rows far apart</source>
   <translation>用分散的樣本初始化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competing.py" />
   <source>Dead units, which win no row: {units}.</source>
   <translation>不含任何樣本的死神經元：{units}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Competitive layer</source>
   <translation>競爭層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Units compete for each row and the winner moves toward it, until each stands for a cluster.</source>
   <translation>各神經元對每個樣本展開競爭，優勝者向它靠近，直到每個神經元各代表一個群集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Winner</source>
   <translation>優勝者</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>The nearest unit suits measurements. In the course's rule the inputs are on or off, each unit's weights sum to 1, and the largest w·x wins.</source>
   <translation>量測值適合用最近的神經元。教材的規則中，輸入取二值，每個神經元的權重之和為 1，w·x 最大者獲勝。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Nearest (newc)</source>
   <translation>距離最近（newc）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Largest w·x (course)</source>
   <translation>w·x 最大（教材）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Conscience</source>
   <translation>良心係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>How fast a unit that seldom wins gains an advantage, which revives dead units and evens out the clusters. 0 is off; newc uses 0.001. Predictions are made without it.</source>
   <translation>很少獲勝的神經元以多快的速度獲得優勢，這能救活死神經元並使各群集均衡。0 表示關閉；newc 取 0.001。預測時不使用它。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Reset the scaling</source>
   <translation>重置正規化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>The course's rule takes on-off inputs, which are not scaled.</source>
   <translation>教材的規則使用二值輸入，不做正規化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Competition for {name}</source>
   <translation>對樣本 {name} 的競爭</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>Unit {unit} wins.</source>
   <translation>神經元 {unit} 獲勝。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>No input is on, so nothing is learned.</source>
   <translation>沒有為 1 的輸入，因此不學習。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>The winner learns</source>
   <translation>優勝者學習</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/competitive.py" />
   <source>c is how often the unit has won</source>
   <translation>c 是該神經元獲勝的頻率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Counter-propagation</source>
   <translation>反傳遞（CP網路）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>A competitive layer divides the inputs into regions, and a second learns each one's output.</source>
   <translation>競爭層把輸入空間劃分成若干區域，第二層學習每個區域的輸出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Keep length</source>
   <translation>保留長度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Adds one input, so that a row's size survives being brought to unit length. Off is the course's plain form, which sees only the row's direction.</source>
   <translation>增加一個輸入，使每個樣本化為單位長度後仍保留其大小資訊。關閉時即教材的基本形式，只看各樣本的方向。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Output rate</source>
   <translation>輸出層學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>β: the share of the way to the target that the winner's output moves. It decays too.</source>
   <translation>β：優勝者的輸出向目標移動的距離比例。它也會逐漸下降。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>At unit length a single input keeps only its sign, so the curve has just two steps.</source>
   <translation>化為單位長度後，單個輸入只剩下符號，因此曲線只有兩級。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Keep the length</source>
   <translation>保留長度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>extra</source>
   <translation>附加</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Extra input</source>
   <translation>附加輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Both layers</source>
   <translation>兩層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>unit length</source>
   <translation>單位長度</translation>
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
   <translation>Kohonen 層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/counterprop.py" />
   <source>Grossberg layer</source>
   <translation>Grossberg 層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>Every pattern is blank. This rule needs at least one input that is on.</source>
   <translation>所有圖樣都是空白。此規則至少需要一個為 1 的輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>Under the course's rule, each unit's typed weights must lie from 0 to 1 and sum to 1.</source>
   <translation>按教材的規則，每個神經元手動輸入的權重都應在 0 到 1 之間，且總和為 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>A row with no input on excites no unit, so it teaches nothing and falls to unit 1: row {rows}. Fill it in or remove it.</source>
   <translation>輸入全不為 1 的樣本不能激發任何神經元，因此不起學習作用，並歸入神經元 1：第 {rows} 列。請填寫或刪除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/course.py" />
   <source>m = {count} {count:input is|inputs are} on. The weights still sum to 1.</source>
   <translation>有 m = {count} 個輸入為 1。權重之和仍為 1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/explain.py" />
   <source>The nearest unit wins</source>
   <translation>最近的神經元獲勝</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/explain.py" />
   <source>The largest a wins</source>
   <translation>a 最大者獲勝</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Lateral inhibition</source>
   <translation>側抑制競爭網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Units inhibit one another until one is left: MAXNET, and the Hamming network.</source>
   <translation>神經元相互抑制，直到只剩一個：MAXNET 和漢明網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>The rounds ended with several units on, and the strongest was taken ({count} {count:time|times}). Allow more rounds, or raise ε.</source>
   <translation>疊代結束時仍有多個神經元激發，已取最強的一個（{count} 次）。請增加疊代次數，或加大 ε。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>round {round}: {count} {count:unit|units} on</source>
   <translation>第 {round} 次疊代：{count} 個神經元激發</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>round {round}: unit {unit} wins</source>
   <translation>第 {round} 次疊代：神經元 {unit} 獲勝</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Epoch</source>
   <translation>回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Only unit {unit} is left. It wins.</source>
   <translation>只剩下神經元 {unit}，它獲勝。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>The units that are left are equal, so the first of them wins: {unit}.</source>
   <translation>剩下的神經元相等，因此其中第一個獲勝：{unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>The rounds are over, so the strongest wins: unit {unit}.</source>
   <translation>疊代次數已用完，因此最強者獲勝：神經元 {unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>{count} {count:unit is|units are} still on.</source>
   <translation>仍有 {count} 個神經元激發。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>First outputs for {name}</source>
   <translation>對圖樣 {name} 的初始輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>First outputs</source>
   <translation>初始輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>Round {round}</source>
   <translation>第 {round} 次疊代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition.py" />
   <source>a′ runs over the other units</source>
   <translation>a′ 取遍其他神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Learned by the course's competitive rule, or stored: the Hamming network keeps each row as a unit, and finds the one that differs from the input in the fewest cells.</source>
   <translation>按教材的競爭規則學習，或直接儲存：漢明網路把每個樣本存為一個神經元，並找出與輸入相差格數最少的那個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Learned</source>
   <translation>學習得到</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Stored (Hamming)</source>
   <translation>直接儲存（漢明）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Inhibition ε</source>
   <translation>抑制係數 ε</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>How hard each unit inhibits the others. Stronger decides sooner; too strong silences them all.</source>
   <translation>每個神經元抑制其他神經元的強度。越強越快決出勝負；過強則全部歸零。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Self-weight s</source>
   <translation>自連結權重 s</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The share of its own output that a unit keeps in each round. 1 is MAXNET.</source>
   <translation>每次疊代中，神經元保留自身輸出的比例。1 即 MAXNET。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Max rounds</source>
   <translation>最大疊代次數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>If several units are still on after this many rounds, the strongest is taken.</source>
   <translation>疊代這麼多次後若仍有多個神經元激發，就取最強的一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Input</source>
   <translation>輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>A pattern for the Hamming network to recognise. Without one, it is shown each row in turn.</source>
   <translation>供漢明網路辨識的圖樣。不給出時，依次輸入每個樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>With {units} units, ε = {epsilon} can silence them all at once. Keep it below {limit}.</source>
   <translation>有 {units} 個神經元時，ε = {epsilon} 可能使它們同時歸零。請使它小於 {limit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Choose ε for me</source>
   <translation>自動選擇 ε</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The Hamming network needs a unit for each of the {rows} rows, and the limit is {most}.</source>
   <translation>漢明網路需要為 {rows} 個樣本各設一個神經元，而上限為 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Learn the weights</source>
   <translation>學習權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The Hamming network stores one unit for each row, so its units and weights cannot be set.</source>
   <translation>漢明網路為每個樣本儲存一個神經元，因此不能設定其神經元和權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Store the rows</source>
   <translation>儲存各樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>The input to recognise has {cells} {cells:cell|cells}, but the patterns have {inputs}.</source>
   <translation>待辨識的輸入有 {cells} 格，而圖樣有 {inputs} 格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Forget that input</source>
   <translation>清除該輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Reset them</source>
   <translation>還原預設值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_settings.py" />
   <source>Of no effect with these weights: {names}.</source>
   <translation>使用這種權重時不起作用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Press Step to present the first pattern.</source>
   <translation>按「單步」輸入第一個圖樣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>at first</source>
   <translation>初始</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>unit</source>
   <translation>神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Outputs</source>
   <translation>輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Round by round</source>
   <translation>逐次疊代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>not yet known</source>
   <translation>尚未確定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Winner: {unit}</source>
   <translation>優勝者：{unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>differs in {count}</source>
   <translation>相差 {count} 格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>paint the input, then press Step</source>
   <translation>塗畫輸入，然後按「單步」</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Recognition</source>
   <translation>辨識</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/inhibition_views.py" />
   <source>Show each row in turn</source>
   <translation>依次輸入每個樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>LVQ</source>
   <translation>學習向量量化（LVQ）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>A few prototypes for each class, drawn toward their own rows and pushed from the others.</source>
   <translation>每個類別有幾個原型，它們被本類的樣本吸引，被其他類的樣本推開。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>LVQ sorts rows into classes, but the target is numeric.</source>
   <translation>LVQ 用於分類，但目標是數值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Use counter-propagation</source>
   <translation>使用反傳遞網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Each of the {classes} classes needs a unit, but there are only {units}.</source>
   <translation>{classes} 個類別各需一個神經元，但只有 {units} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Choose the units for me</source>
   <translation>自動選擇神經元個數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Forget the costs</source>
   <translation>清除代價</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>LVQ gives no probabilities, so costs have no effect.</source>
   <translation>LVQ 不給出機率，因此代價不起作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>share of rows wrong</source>
   <translation>錯誤率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>{wrong} of {rows} wrong</source>
   <translation>{rows} 個樣本中 {wrong} 個錯誤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Mistakes</source>
   <translation>錯誤數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Competition for a row of class {label}</source>
   <translation>對一個 {label} 類樣本的競爭</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Unit {unit} wins. Its class is {label}.</source>
   <translation>神經元 {unit} 獲勝。它的類別是 {label}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Right, so it moves closer</source>
   <translation>正確，因此靠近</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/lvq.py" />
   <source>Wrong, so it moves away</source>
   <translation>錯誤，因此遠離</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>trails</source>
   <translation>軌跡</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>units</source>
   <translation>神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>dead</source>
   <translation>死神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>Units and their regions</source>
   <translation>神經元及其區域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/plane_view.py" />
   <source>Units among the rows</source>
   <translation>輸入空間中的神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/supervised.py" />
   <source>How many units compete. Each gives one output for its whole region, so more draw finer detail.</source>
   <translation>參與競爭的神經元個數。每個神經元在其整個區域內只有一個輸出，因此越多越精細。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/supervised.py" />
   <source>Output weights</source>
   <translation>輸出層權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>wins {count}</source>
   <translation>含 {count} 個樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>bars: {names}</source>
   <translation>各條依次為：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>the first {shown} of {count}</source>
   <translation>共 {count} 個，顯示前 {shown} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>Weight maps</source>
   <translation>權重圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>unit {unit}</source>
   <translation>神經元 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>click or drag to paint</source>
   <translation>按一下或拖曳即可塗畫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>Patterns</source>
   <translation>圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>mean distance to the winner</source>
   <translation>到優勝者的平均距離</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>so far</source>
   <translation>至今</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>learning rate</source>
   <translation>學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>to come</source>
   <translation>此後</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/prototypes/views.py" />
   <source>Quantisation error</source>
   <translation>量化誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>{count} {count:unit|units}, one for each row</source>
   <translation>{count} 個神經元，每個樣本一個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Regression (GRNN)</source>
   <translation>廣義迴歸網路（GRNN）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>General regression: the average of the stored rows, weighted by how near each one is.</source>
   <translation>廣義迴歸：對儲存的各樣本按遠近加權求平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Probabilistic (PNN)</source>
   <translation>機率神經網路（PNN）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Every stored row votes for its class by its nearness, which gives each class a probability.</source>
   <translation>儲存的每個樣本按遠近為自己的類別投票，由此得出各類別的機率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>A probabilistic network chooses among classes, and “{column}” is read as numeric. Have it read as classes, or use GRNN, the same network for regression.</source>
   <translation>機率神經網路用於分類，而「{column}」被當作數值。請把它當作類別，或改用 GRNN，即用於數值的同類網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Read it as classes</source>
   <translation>當作類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Use GRNN</source>
   <translation>使用 GRNN</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Leave out row {row} (unit {unit})</source>
   <translation>留出樣本 {row}（神經元 {unit}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>All are tiny, so the least d² is taken from each. That changes no ratio.</source>
   <translation>各項都極小，因此每項都減去最小的 d²。這不改變任何比值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>The mean of (t − y)², with {count} {count:row|rows} left out in turn</source>
   <translation>依次留出 {count} 個樣本，求 (t − y)² 的平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>t is 1 for the units of that class</source>
   <translation>該類別神經元的 t 為 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>The row's own class is {label}.</source>
   <translation>該樣本的真實類別是 {label}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Each class's share</source>
   <translation>各類別所占比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/averaging.py" />
   <source>Weighted average</source>
   <translation>加權平均</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Choose the spread for me</source>
   <translation>自動選擇擴展常數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Spread</source>
   <translation>擴展常數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>How far from its centre a unit falls to one half, in scaled inputs. Narrow units memorise and wide ones blur. Automatic tries several, and keeps the one that best predicts rows left out.</source>
   <translation>離中心多遠時神經元的輸出降到一半（按正規化後的輸入計）。太窄會過度擬合，太寬則擬合不足。「自動」會試幾個值，保留對留出樣本預測最好的一個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>This network takes at most {most} training rows of this width, and there are {rows}. Back-propagation has no such limit.</source>
   <translation>輸入維數這麼高時，此網路最多接受 {most} 個訓練樣本，而現有 {rows} 個。倒傳遞網路沒有這種限制。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>The spread {spread} is out of proportion to the scaled rows, which lie about {near} from their nearest neighbour and {far} from the rest.</source>
   <translation>擴展常數 {spread} 與正規化後的資料不相稱：各樣本與最近鄰相距約 {near}，與其餘各樣本相距約 {far}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>spread {spread}, units: {units}, cross-validation error {error}</source>
   <translation>擴展常數 {spread}，神經元數 {units}，交叉驗證誤差 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Centres of the units, {toolbox}</source>
   <translation>神經元的中心，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Spread of every unit</source>
   <translation>各神經元的擴展常數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Weights into the outputs, {toolbox}</source>
   <translation>輸出層權重，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Biases of the outputs, {toolbox}</source>
   <translation>輸出層偏權值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Try spread {number} of {count}</source>
   <translation>嘗試第 {number}/{count} 個擴展常數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Too few rows to leave one out, so it follows the distance between neighbours.</source>
   <translation>樣本數太少，無法使用留一法，因此根據相鄰樣本的距離確定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>It had the lowest cross-validation error of those that fit as closely as you asked.</source>
   <translation>在達到所要求擬合精度的取值中，它的交叉驗證誤差最小。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/base.py" />
   <source>Choose the spread</source>
   <translation>選擇擴展常數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>{count} {count:equation|equations}, one for each row</source>
   <translation>{count} 個方程式，每個樣本一個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>The mean of (t − y)², had each row and its unit been left out in turn</source>
   <translation>依次留出每個樣本及其神經元時，(t − y)² 的平均值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Grow a trial network</source>
   <translation>試建一個網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Of all the sizes grown, this one best predicts rows left out.</source>
   <translation>在試過的所有規模中，這個對留出樣本預測最好。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>row {row}</source>
   <translation>樣本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Find the best centre</source>
   <translation>找出最佳中心</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Row {row} lowers it most, and becomes unit {unit}.</source>
   <translation>樣本 {row} 使它降低最多，成為神經元 {unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>A unit would lower Σe² by G, where q is the part of its output that is new.</source>
   <translation>增加一個神經元可使 Σe² 降低 G，其中 q 是其輸出中新增的成分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>Fit the weights again</source>
   <translation>重新擬合權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/designs.py" />
   <source>That is the new weight. Least squares adjusts the others.</source>
   <translation>這就是新的權重。其餘權重由最小平方法調整。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/explain.py" />
   <source>c is a unit's centre. The nearest units are shown.</source>
   <translation>c 是神經元的中心。只列出最近的幾個神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/explain.py" />
   <source>Radial units</source>
   <translation>徑向基底神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/explain.py" />
   <source>Leave-one-out error</source>
   <translation>留一法誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Grow the network</source>
   <translation>逐步增長網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Grown unit by unit</source>
   <translation>逐個增加神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Error goal</source>
   <translation>目標誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Units are added until the error on the scaled training rows is this low. Automatic keeps the number of units that best predicts rows left out.</source>
   <translation>不斷增加神經元，直到訓練集上的誤差（正規化後）降到此值。「自動」保留對留出樣本預測最好的神經元個數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Max units</source>
   <translation>最大神經元數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Growth stops at this many units, whatever the error.</source>
   <translation>神經元達到此數時停止增長，不論誤差多大。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Exact: a unit a row</source>
   <translation>精確：每個樣本一個神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Radial basis (RBF)</source>
   <translation>徑向基底網路（RBF）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Builds a curve or a decision boundary from bumps, each centred on a training row.</source>
   <translation>用一個個以訓練樣本為中心的鐘形函數拼出曲線或分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Design</source>
   <translation>設計方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Grown (newrb) adds the most useful unit at each step. Exact (newrbe) puts a unit on every row and passes through every target, noise and all.</source>
   <translation>增長法（newrb）每步增加最有用的神經元。精確法（newrbe）在每個樣本上放一個神經元，穿過每個目標值，連雜訊也不例外。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>An exact design needs a unit for each of {count} different rows, and the limit is {most}.</source>
   <translation>精確設計需要為 {count} 個不同的樣本各設一個神經元，而上限為 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>The centres are chosen among {count} rows. All rows set the weights.</source>
   <translation>中心從 {count} 個樣本中選出。權重由全部樣本確定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Rows that repeat another's inputs with a different target: {count}. No curve can pass through both, so they share a unit and are fitted at their mean.</source>
   <translation>有 {count} 個樣本與其他樣本輸入相同而目標不同。曲線不可能同時穿過兩者，因此它們共用一個神經元，按平均值擬合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>At this spread the units are too alike to tell close rows apart, so the network passes near the targets and not through them. A narrower spread would be exact.</source>
   <translation>在此擴展常數下，各神經元太相似，分不清相近的樣本，因此網路只是接近目標值而沒有穿過。減小擴展常數即可精確擬合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Between the training rows this network does worse than their mean would.</source>
   <translation>在訓練樣本之間，此網路還不如直接取平均值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>The goal was not reached: every unit left is too like those already chosen. Narrow the spread, or raise the goal.</source>
   <translation>未達到目標：剩下的神經元都與已選的太相似。請減小擴展常數，或放寬目標誤差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>Growth stopped at the limit of {count} {count:unit|units}.</source>
   <translation>已達到 {count} 個神經元的上限，停止增長。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>{count} {count:unit|units}, one for each different row</source>
   <translation>{count} 個神經元，每個不同的樣本一個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/rbf.py" />
   <source>up to {count} {count:unit|units}</source>
   <translation>最多 {count} 個神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>units at half height</source>
   <translation>神經元的半高輪廓</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>{shown} of {count} units</source>
   <translation>{count} 個神經元中的 {shown} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>newest unit</source>
   <translation>最新的神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>spread (now {spread})</source>
   <translation>擴展常數（目前 {spread}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>fit falls short</source>
   <translation>擬合不足</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Press Step to try the first spread.</source>
   <translation>按「單步」嘗試第一個擴展常數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Your spread among others</source>
   <translation>所設擴展常數與其他值的比較</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>radial</source>
   <translation>徑向基底層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Choosing the spread</source>
   <translation>擴展常數的選擇</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/radial/views.py" />
   <source>Error as it grows</source>
   <translation>增長過程中的誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>Output transfer</source>
   <translation>輸出層函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>What an output does to its weighted sum. Automatic is softmax for classes, else purelin.</source>
   <translation>輸出神經元如何處理其加權和。「自動」對分類用 softmax，否則用 purelin。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>{units} hidden units over {steps} steps would not fit in memory. Use at most {most}.</source>
   <translation>{units} 個隱藏神經元展開 {steps} 步，記憶體容納不下。最多可用 {most} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/base.py" />
   <source>Every sequence is one row long, so there is nothing to remember.</source>
   <translation>每個序列都只有一個樣本，沒有什麼可記憶的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Elman network</source>
   <translation>Elman 網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Hidden units that feed back to themselves, and so remember the earlier rows of a sequence.</source>
   <translation>隱藏神經元回饋到自身，因此能記住序列中先前的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Each has a context unit, which holds its output for one step. More can remember more.</source>
   <translation>每個都在連結層（承接層）中有一個對應的神經元，把它的輸出保留一步。個數越多，能記住的越多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Hidden transfer</source>
   <translation>隱藏層函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>What a hidden unit does to its weighted sum. A bounded one keeps the state from running away.</source>
   <translation>隱藏神經元如何處理其加權和。有界函數可防止狀態失控。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Small weights give a memory that fades, so the first gradients neither vanish at once nor explode.</source>
   <translation>較小的權重使記憶逐漸消退，因此最初的梯度既不會立即消失，也不會爆炸。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Small and random</source>
   <translation>小的亂數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Through time, an error is traced back to every earlier row. Elman's own rule stops after one step, and finds long memories only by luck.</source>
   <translation>隨時間倒傳遞把誤差追溯到先前的每個樣本。Elman 原來的規則只追溯一步，要學到長期記憶全憑運氣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Through time</source>
   <translation>隨時間倒傳遞</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>One step (Elman)</source>
   <translation>一步（Elman）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Weights from the inputs, {toolbox}</source>
   <translation>來自輸入的權重，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Weights from the context, {toolbox}</source>
   <translation>來自連結層的權重，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Hidden biases, {toolbox}</source>
   <translation>隱藏層偏權值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman.py" />
   <source>Output biases, {toolbox}</source>
   <translation>輸出層偏權值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>Forward, row {row}</source>
   <translation>正向傳遞，樣本 {row}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>One row stands for all: an epoch runs through every row in order.</source>
   <translation>以一個樣本為例：每回合會按順序經過所有樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>Back one step</source>
   <translation>倒傳遞一步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/elman_trace.py" />
   <source>The context counts as an input, so no error signal reaches earlier rows.</source>
   <translation>連結層被當作輸入，因此誤差不會傳到先前的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>hidden unit</source>
   <translation>隱藏神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>rows back</source>
   <translation>回溯步數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>slope of the output</source>
   <translation>輸出的斜率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>Hidden states in time</source>
   <translation>隱藏層狀態隨時間的變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/recurrent/state_views.py" />
   <source>Influence of earlier rows</source>
   <translation>先前樣本的影響</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>ART1</source>
   <translation>ART1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Sorts on-off patterns into categories, and opens a new one without forgetting the old.</source>
   <translation>把二值圖樣歸入類別，開闢新類別時不會忘掉舊的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Every pattern is blank. ART1 needs at least one cell that is on.</source>
   <translation>所有圖樣都是空白。ART1 至少需要一個為 1 的格子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>This network would have {count} weights, and the limit is {most}. Use fewer inputs or units.</source>
   <translation>此網路將有 {count} 個權重，而上限為 {most}。請減少輸入或神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>A row with no cell on cannot be matched, and is skipped: row {rows}. Fill it in or remove it.</source>
   <translation>全空白的樣本無法匹配，已跳過：第 {rows} 列。請填寫或刪除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Every unit is used, so {count} {count:row|rows} found no category. Add units or lower the vigilance.</source>
   <translation>神經元已用完，有 {count} 個樣本沒有找到類別。請增加神經元，或降低警戒參數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Add units</source>
   <translation>增加神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Forward weights</source>
   <translation>前饋權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Feedback weights</source>
   <translation>回饋權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>Units in use</source>
   <translation>已用的神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/art1.py" />
   <source>categories: {count}</source>
   <translation>類別數：{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Phase</source>
   <translation>階段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Category {unit} wins.</source>
   <translation>類別 {unit} 獲勝。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Unit {unit}, still unused, wins.</source>
   <translation>尚未使用的神經元 {unit} 獲勝。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Recognition of {name}</source>
   <translation>辨識圖樣 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>The highest score wins</source>
   <translation>得分最高者獲勝</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Search for {name}</source>
   <translation>為圖樣 {name} 繼續搜尋</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Of the units not reset, the highest score wins</source>
   <translation>在未被複位的神經元中，得分最高者獲勝</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>The match: the share of the input x that lies in the category t</source>
   <translation>匹配度：輸入 x 落在類別 t 中的比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Comparison</source>
   <translation>比較</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>It reaches the vigilance, {vigilance}.</source>
   <translation>達到了警戒參數 {vigilance}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>It is below the vigilance, {vigilance}.</source>
   <translation>低於警戒參數 {vigilance}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Learning or reset</source>
   <translation>學習或重置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>The match decides which</source>
   <translation>由匹配度決定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Learning</source>
   <translation>學習</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Category {unit} now keeps only the cells in both.</source>
   <translation>類別 {unit} 現在只保留兩者共有的格子。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Unit {unit} was unused. It becomes a new category.</source>
   <translation>神經元 {unit} 此前未用，現在成為新的類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>A category that fails is set aside</source>
   <translation>不匹配的類別暫時排除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>No unit is left, so this pattern gets no category.</source>
   <translation>沒有剩餘的神經元，因此該圖樣沒有類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Next to try: unit {unit}.</source>
   <translation>下一個嘗試：神經元 {unit}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/learner.py" />
   <source>Category {unit} is set aside for this input</source>
   <translation>對於此輸入，類別 {unit} 被排除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Max categories</source>
   <translation>最大類別數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>How many units stand ready to become categories.</source>
   <translation>有多少個神經元可供成為類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>How a template z becomes forward weights. Both favour the smaller of two templates that fit.</source>
   <translation>如何由樣板 z 得到前饋權重。兩個樣板都匹配時，兩種規則都偏向較小的那個。</translation>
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
   <translation>第二種前饋權重規則中的常數 L。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Vigilance</source>
   <translation>警戒參數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>The share of a pattern that a category must match. Higher makes more and finer categories.</source>
   <translation>類別必須與圖樣匹配的比例。越高，類別越多、越細。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Max passes</source>
   <translation>最大疊代回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/settings.py" />
   <source>Training stops when a whole pass changes nothing, or after this many passes.</source>
   <translation>完整的一回合沒有任何變化，或達到此回合數時，訓練停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>Category {unit}</source>
   <translation>類別 {unit}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>In both</source>
   <translation>兩者共有</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>{count} on</source>
   <translation>{count} 格為 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>category {unit}</source>
   <translation>類別 {unit}</translation>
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
   <translation>{count} 個樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>{unit} · reset</source>
   <translation>{unit} · 已重置</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>categories</source>
   <translation>類別數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>categories in {count} of the rows</source>
   <translation>其中 {count} 個樣本的類別數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>vigilance</source>
   <translation>警戒參數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>Categories (feedback weights)</source>
   <translation>類別（回饋權重）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/resonance/views.py" />
   <source>Categories against vigilance</source>
   <translation>類別數與警戒參數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Adaline</source>
   <translation>Adaline 線性網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Linear units that learn a straight-line fit or a filter by the least-mean-squares rule.</source>
   <translation>線性神經元，用最小均方（LMS）規則學習直線擬合或濾波器。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Mode</source>
   <translation>訓練方式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Whether the weights change once an epoch by the sum of all the changes, or after each row. Least squares finds the best weights in one step.</source>
   <translation>權重是每回合按所有變化之和更新一次，還是每輸入一個樣本就更新。最小平方法一步即可求出最佳權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Least squares (newlind)</source>
   <translation>最小平方（newlind）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>η: how far an error moves the weights. Automatic is maxlinlr, 1 / the largest eigenvalue of XᵀX. A batch diverges above twice that.</source>
   <translation>η：誤差使權重移動多少。「自動」取 maxlinlr，即 XᵀX 最大特徵值的倒數。超過它的兩倍時，批次訓練會發散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Use maxlinlr, {rate}</source>
   <translation>使用 maxlinlr：{rate}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Batch training on these rows diverges at a learning rate above {limit}, twice maxlinlr.</source>
   <translation>學習率超過 {limit}（maxlinlr 的兩倍）時，在這些樣本上的批次訓練會發散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>At a learning rate above {limit} some rows are overcorrected, and training may diverge.</source>
   <translation>學習率超過 {limit} 時，對有些樣本的修正會過頭，訓練可能發散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>The error grew instead of falling. Lower the learning rate, or scale the data.</source>
   <translation>誤差不降反升。請降低學習率，或對資料正規化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>The error was still falling. Least squares finds its lowest point in one step.</source>
   <translation>誤差仍在下降。最小平方法一步即可找到最低點。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>Use least squares</source>
   <translation>使用最小平方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/adaline.py" />
   <source>{size}, maxlinlr {rate}</source>
   <translation>{size}，maxlinlr {rate}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Step, 0 or 1</source>
   <translation>步階函數，0 或 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Sign, −1 or 1</source>
   <translation>符號函數，−1 或 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Bias</source>
   <translation>偏權值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>A weight on a constant input of 1. Without it, the unit's decision boundary passes through the origin.</source>
   <translation>恆為 1 的輸入所對應的權重。沒有它，神經元的分界線就必須經過原點。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Show as θ</source>
   <translation>顯示為 θ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Writes each bias as a threshold θ = −b, as many courses do. The predictions do not change.</source>
   <translation>像許多教材那樣，把偏權值寫成閾值 θ = −b。輸出不變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>{name} is set by hand, but the bias is switched off.</source>
   <translation>手動設定了 {name}，但偏權值已關閉。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Use a bias</source>
   <translation>使用偏權值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>These settings have no effect in this mode: {names}.</source>
   <translation>這些設定在此訓練方式下不起作用：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Thresholds, θ = −b</source>
   <translation>閾值，θ = −b</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Use Adaline, a linear unit</source>
   <translation>改用線性神經元 Adaline</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Scale the target</source>
   <translation>正規化目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>Treat them as class labels</source>
   <translation>當作類別標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>This unit gives only {low} or 1, but row {row} of “{name}” asks for {value}. Scale a target of two values, treat the values as class labels, or use a linear unit.</source>
   <translation>此神經元只能輸出 {low} 或 1，但「{name}」的第 {row} 列要求 {value}。請對二值目標做正規化、把這些值當作類別標籤，或使用線性神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/base.py" />
   <source>{wrong} of {rows} {rows:row|rows} wrong</source>
   <translation>{rows} 個樣本中 {wrong} 個錯誤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/design.py" />
   <source>{rows} rows of {inputs} inputs are too many to solve in one step. Learn them step by step.</source>
   <translation>{rows} 個樣本、{inputs} 個輸入太多，無法一步求解。請逐步學習。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/design.py" />
   <source>Learn step by step</source>
   <translation>逐步學習</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Right.</source>
   <translation>正確。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Wrong: change a weight by hand.</source>
   <translation>錯誤：請手動修改權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Every row meets the same weights. Their changes are summed, not averaged.</source>
   <translation>每個樣本都使用同一組權重。各樣本的變化量求和，而不是求平均。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Errors, by row</source>
   <translation>各樣本的誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>X⁺ is the pseudo-inverse of the inputs. A weight sums each target times its entry in X⁺.</source>
   <translation>X⁺ 是輸入的虛擬反矩陣。每個權重等於各目標與 X⁺ 中對應元素的乘積之和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Solve</source>
   <translation>求解</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>{on} of {count} fixed units {on:is|are} on.</source>
   <translation>{count} 個固定神經元中有 {on} 個激發。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Association layer</source>
   <translation>連結層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Error</source>
   <translation>誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Reward</source>
   <translation>獎勵</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>Try an output</source>
   <translation>試探一個輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>y = 1 if a random number r is below p</source>
   <translation>亂數 r 小於 p 時 y = 1</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/explain.py" />
   <source>No weight changes.</source>
   <translation>權重不變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hebbian associator</source>
   <translation>Hebb 自聯想與異聯想</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Stores pairs of patterns in one pass, and recalls in one pass.</source>
   <translation>一遍儲存圖樣對，一步完成回憶。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Recalls</source>
   <translation>回憶內容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hetero-association maps an input to its target. Auto-association returns the input itself, restored; the target column then only names the patterns.</source>
   <translation>異聯想（他聯想）由輸入回憶出目標。自聯想回憶出修復後的輸入本身；此時目標欄只用作圖樣的名稱。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The target (hetero)</source>
   <translation>目標（異聯想）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The input (auto)</source>
   <translation>輸入（自聯想）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>A sign cleans up what leaks in from other patterns. Automatic uses it for targets of −1 and 1.</source>
   <translation>符號函數能消除其他圖樣的串擾。目標為 −1 和 1 時，「自動」會使用它。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Rule</source>
   <translation>學習規則</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hebb's rule is exact for orthogonal inputs, and the pseudo-inverse for any independent ones.</source>
   <translation>Hebb 規則對正交的輸入是精確的，虛擬反矩陣法對任何線性獨立的輸入都是精確的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Hebb's rule</source>
   <translation>Hebb 規則</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>η: the strength with which each pair is stored. Automatic is 1 under a sign, and otherwise brings the outputs to the size of the targets.</source>
   <translation>η：儲存每對圖樣的強度。使用符號函數時「自動」取 1，否則使輸出與目標大小相當。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Decay</source>
   <translation>衰減</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>γ: the share of each weight that is forgotten at every pattern, so that old patterns fade.</source>
   <translation>γ：每存一個圖樣，各權重被遺忘的比例，使舊圖樣逐漸消退。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Auto-association takes at most {most} patterns. Use fewer rows, or recall the target.</source>
   <translation>自聯想最多接受 {most} 個圖樣。請減少樣本數，或改為回憶目標。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Recall the target</source>
   <translation>回憶目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>A sign gives only −1 or 1, and these targets hold other values. Use a linear output.</source>
   <translation>符號函數只能輸出 −1 或 1，而這些目標還有其他值。請使用線性輸出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Use a linear output</source>
   <translation>使用線性輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The target, {names}, only names the patterns and is not stored.</source>
   <translation>目標 {names} 只用作圖樣的名稱，不會被儲存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>The outputs are far too large. Lower the learning rate.</source>
   <translation>輸出過大。請降低學習率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Recall is not exact. Hebb's rule needs orthonormal inputs for that, and no decay.</source>
   <translation>回憶不精確。Hebb 規則要求輸入單範正交且沒有衰減，才能精確回憶。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/hebb.py" />
   <source>Use the pseudo-inverse</source>
   <translation>使用虛擬反矩陣法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>McCulloch–Pitts unit</source>
   <translation>M-P 神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>A threshold unit whose weights you set by hand, to build logic gates.</source>
   <translation>McCulloch–Pitts 閾值神經元：手動設定權重，用來搭建邏輯閘。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>What the unit gives below and above its threshold. Automatic follows the target.</source>
   <translation>神經元在閾值以下和以上時的輸出。「自動」根據目標確定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/mp.py" />
   <source>Weights exist that get every row right. Change them by hand, or use the perceptron.</source>
   <translation>存在能使每個樣本都正確的權重。請手動修改，或使用感知機。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Perceptron</source>
   <translation>感知機（感知器）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Step units that learn a linear boundary between classes from their mistakes.</source>
   <translation>步階神經元，從錯誤中學習類別之間的直線分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>What a unit gives below and above its threshold. Automatic follows the target, and with three or more classes lets the largest sum win.</source>
   <translation>神經元在閾值以下和以上時的輸出。「自動」根據目標確定；有三個或更多類別時，加權和最大者獲勝。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Largest sum wins</source>
   <translation>加權和最大者獲勝</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Fixed units</source>
   <translation>固定神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Rosenblatt's association layer: step units with random weights that never learn. Enough of them let the output draw a nonlinear boundary.</source>
   <translation>Rosenblatt 的連結層：權重隨機且從不學習的步階神經元。數量足夠時，輸出就能畫出彎折的分界。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>α: how far a mistake moves the weights. From zero weights it changes only their scale.</source>
   <translation>α：一次錯誤使權重移動多少。從零開始時，它只改變權重的尺度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Whether the weights change after each row, or once an epoch by the sum of all the changes.</source>
   <translation>權重是每輸入一個樣本就更新，還是每回合按所有變化之和更新一次。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Bias rate</source>
   <translation>偏權值學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>β: how far a mistake moves the bias.</source>
   <translation>β：一次錯誤使偏權值移動多少。</translation>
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
   <translation>如果訓練結束時仍有錯誤，就退回到錯誤最少的那一回合。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>The largest sum can win only among class labels. Choose a step as the output.</source>
   <translation>「加權和最大者獲勝」只適用於類別標籤。請選擇步階函數作為輸出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>A table of this size has room for at most {most} fixed units.</source>
   <translation>這麼大的表格最多可用 {most} 個固定神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Use {most}</source>
   <translation>使用 {most} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Weights exist that get every row right, but some are not free to move.</source>
   <translation>存在能使每個樣本都正確的權重，但有些權重不能改變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>The classes can be separated, so the rule will finish if it is given more epochs.</source>
   <translation>這些類別是可分的，增加回合數後學習規則必定收斂。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Allow more epochs</source>
   <translation>增加回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/perceptron.py" />
   <source>Add fixed units</source>
   <translation>新增固定神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Row by row (adapt)</source>
   <translation>逐樣本（adapt）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Batch (train)</source>
   <translation>批次（train）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>One layer can safely start from zero, as most worked examples do.</source>
   <translation>單層網路可以放心地從零開始，多數例題都是如此。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Pattern order</source>
   <translation>樣本順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>A fresh random order each epoch keeps the last rows from having the last word.</source>
   <translation>每回合重新隨機排序，可避免最後幾個樣本起決定作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>Random</source>
   <translation>隨機</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/repeated.py" />
   <source>As in the table</source>
   <translation>按表格順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>Reward–penalty unit</source>
   <translation>強化學習（再勵）神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>A unit that guesses, and learns from being told only whether it was right.</source>
   <translation>獎懲學習：神經元先隨機試探，再僅憑獎勵或懲罰訊號來學習。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>ρ: how far a reward moves the weights toward the output that earned it.</source>
   <translation>ρ：一次獎勵使權重向獲得獎勵的輸出移動多少。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>λ: how much a penalty counts beside a reward. At 0 the unit learns from rewards alone, and can get stuck on a wrong output.</source>
   <translation>λ：懲罰相對於獎勵的分量。為 0 時神經元只從獎勵中學習，可能卡在錯誤輸出上。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>probability of reward {share}</source>
   <translation>獲得獎勵的機率 {share}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/reward.py" />
   <source>probability of reward</source>
   <translation>獲得獎勵的機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>Some rows are still wrong, and the table is too large to tell if that can be fixed.</source>
   <translation>仍有一些樣本錯誤，而表格太大，無法判斷能否消除。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>No boundary through the origin separates these classes.</source>
   <translation>沒有任何經過原點的分界能分開這些類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>These fixed units cannot tell the classes apart, so some rows stay wrong.</source>
   <translation>這些固定神經元不能區分各類別，因此有些樣本始終錯誤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/separability.py" />
   <source>No straight line or plane separates these classes, so one layer cannot get every row right.</source>
   <translation>這些類別線性不可分：沒有直線或平面能分開它們，因此單層網路不可能使每個樣本都正確。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>target</source>
   <translation>目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>pattern of this pass</source>
   <translation>本遍的第幾個圖樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>the cue on the left, its recall on the right</source>
   <translation>左邊是輸入圖樣，右邊是回憶結果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>net input</source>
   <translation>淨輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>Truth table</source>
   <translation>真值表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>Outputs before each update</source>
   <translation>每次更新前的輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/single_layer/views.py" />
   <source>Recall from the upper half</source>
   <translation>由上半部回憶</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Neighbourhood</source>
   <translation>鄰域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>d is the distance on the map from unit {unit}. The radius σ is {radius} ({phase}).</source>
   <translation>d 是 SOM 網格上到神經元 {unit} 的距離。半徑 σ 為 {radius}（{phase}）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>h = 1 where d ≤ σ, and otherwise 0</source>
   <translation>d ≤ σ 時 h = 1，否則為 0</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Find the winner</source>
   <translation>找出優勝者</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Unit {unit} is nearest to row {row}.</source>
   <translation>神經元 {unit} 離樣本 {row} 最近。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Move the winner and its neighbours</source>
   <translation>調整優勝者及其鄰域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Find every row's winner</source>
   <translation>找出每個樣本的優勝者</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>n counts the rows that a unit wins, and S is their sum</source>
   <translation>n 是神經元所含的樣本數，S 是這些樣本之和</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Unit {unit} wins the most rows.</source>
   <translation>神經元 {unit} 所含的樣本最多。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/learners.py" />
   <source>Move each unit to a weighted mean</source>
   <translation>把各神經元移到加權平均處</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>rows won</source>
   <translation>所含樣本數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>names show where there is room</source>
   <translation>有空間處顯示名稱</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>distance between neighbours</source>
   <translation>相鄰神經元的距離</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>U-matrix</source>
   <translation>U 矩陣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Colour the map by</source>
   <translation>著色依據</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Map</source>
   <translation>拓撲結構</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Component planes</source>
   <translation>分量平面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/map_view.py" />
   <source>Weights on the map</source>
   <translation>SOM 網格上的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>Self-organising map</source>
   <translation>自組織映射（SOM）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>Lays the rows out on a map, so that like rows land near one another.</source>
   <translation>把各樣本配置到 SOM 網格上，使相似的樣本彼此靠近。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>The map is folded: for about {share} of the rows, the two nearest units do not touch. Raise the radius or the final radius to smooth it.</source>
   <translation>SOM 網格有摺疊：約 {share} 的樣本，其最近的兩個神經元並不相鄰。請加大鄰域半徑或最終半徑，使它平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>{inputs} {inputs:input|inputs}, {across} × {down} map</source>
   <translation>{inputs} 個輸入，{across} × {down} SOM 網格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/model.py" />
   <source>{phase} · {error}</source>
   <translation>{phase} · {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>How the units are joined: to six neighbours on a honeycomb, four on a grid, or two on a line.</source>
   <translation>神經元如何相連：每個神經元在六邊形網格中有六個相鄰神經元，在矩形網格中有四個，在一維陣列中有兩個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Hexagonal</source>
   <translation>六邊形</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Square grid</source>
   <translation>矩形網格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Line</source>
   <translation>一維陣列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Map width</source>
   <translation>橫向神經元數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The automatic map has about 5√rows units, and is wider where the data spread mostly one way.</source>
   <translation>自動產生的 SOM 網格約有 5√(樣本數) 個神經元；資料主要沿一個方向分布時，SOM 網格更寬。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Map height</source>
   <translation>縱向神經元數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>How many rows of units the map has. A line has one.</source>
   <translation>SOM 網格有幾排神經元。一維陣列只有一排。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Radius</source>
   <translation>鄰域半徑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>How far along the map the winner's pull reaches at first. Too short a reach leaves it tangled.</source>
   <translation>訓練開始時，優勝者的鄰域在 SOM 網格上有多大。太小會使網格扭曲。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Neighbours</source>
   <translation>鄰域函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A Gaussian pull fades with distance. A bubble moves all units within the radius alike.</source>
   <translation>高斯型的調整量隨距離減小。氣泡型使半徑內的所有神經元同等移動。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Gaussian</source>
   <translation>高斯型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Bubble</source>
   <translation>氣泡型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Online moves the map after each row. Batch moves it once an epoch, and needs no learning rate.</source>
   <translation>線上方式每輸入一個樣本就更新權重。批次方式每回合更新一次，且不需要學習率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Online</source>
   <translation>線上</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Batch</source>
   <translation>批次</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Ordering</source>
   <translation>排序階段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The share of training in which the radius shrinks to the nearest neighbours. The rest is tuning.</source>
   <translation>半徑收縮到最近鄰所占的訓練比例。其餘是微調階段。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Tuning rate</source>
   <translation>微調學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The learning rate at which ordering ends and tuning begins.</source>
   <translation>排序階段結束、微調階段開始時的學習率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The last rate, as a share of the first: 0.2 takes a rate of 0.5 down to 0.1.</source>
   <translation>最終學習率與初始學習率之比：0.2 會把 0.5 的學習率降到 0.1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Final radius</source>
   <translation>最終半徑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The radius at the end. A small one fits the rows closely; a large one keeps the map smooth.</source>
   <translation>結束時的半徑。半徑小則緊貼資料；半徑大則 SOM 網格平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A map laid flat along the data's principal components starts in order. Any other has to unfold.</source>
   <translation>沿資料主方向平鋪的 SOM 網格一開始就是有序的。其他方式都需要逐漸展開。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Linear (PCA)</source>
   <translation>線性初始化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A map of {across} × {down} has too many units: the limit is {most}.</source>
   <translation>{across} × {down} 的 SOM 網格神經元太多：上限為 {most}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Choose the size for me</source>
   <translation>自動選擇大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>A line has one row of units, not {count}.</source>
   <translation>一維陣列只有一排神經元，而不是 {count} 排。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Use one row</source>
   <translation>只用一排</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>The radius would grow from {first} to {last}, but a map needs it to shrink.</source>
   <translation>半徑將從 {first} 增大到 {last}，但 SOM 網格要求半徑收縮。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Choose the final radius for me</source>
   <translation>自動選擇最終半徑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>Batch training has no rate and no row order, so it does not use {names}.</source>
   <translation>批次訓練沒有學習率和樣本順序，因此不使用 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>ordering</source>
   <translation>排序階段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/settings.py" />
   <source>tuning</source>
   <translation>微調階段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>map</source>
   <translation>SOM 網格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>quantisation error</source>
   <translation>量化誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>radius</source>
   <translation>鄰域半徑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>rate</source>
   <translation>學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>share of rows whose two nearest units do not touch</source>
   <translation>最近的兩個神經元不相鄰的樣本所占比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>The map among the rows</source>
   <translation>輸入空間中的 SOM 網格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>Error and schedules</source>
   <translation>誤差與參數變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/families/som/views.py" />
   <source>Topographic error</source>
   <translation>拓撲誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/committee.py" />
   <source>Imported committee</source>
   <translation>匯入的集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>There is no network here yet. Choose File, Import a network.</source>
   <translation>這裡還沒有網路。請選擇「檔案」選單中的「匯入網路」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>An imported network keeps its own inputs and targets, and no row counts as a test.</source>
   <translation>匯入的網路保留其原有的輸入和目標，且沒有測試集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Put them back</source>
   <translation>恢復原樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>An imported network treats empty inputs as it did in training.</source>
   <translation>匯入的網路按其訓練時的方式處理空輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Put it back</source>
   <translation>恢復原樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Source</source>
   <translation>來源</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>The weights and scaling as they were imported.</source>
   <translation>匯入時的權重和正規化參數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>The network came without data. The table only stands in for its columns.</source>
   <translation>此網路沒有附帶資料。表格只用來表示它的各欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>imported</source>
   <translation>已匯入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Imported network</source>
   <translation>匯入的網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Trained elsewhere. It predicts with the weights and the scaling that it came with.</source>
   <translation>在別處訓練的網路。它用自帶的權重和正規化參數給出預測結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Test on</source>
   <translation>測試集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>Nobody knows which rows an imported network has seen.</source>
   <translation>無法知道匯入的網路用哪些樣本訓練過。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>An imported network keeps the scaling it came with, so {names} cannot change.</source>
   <translation>匯入的網路保留其自帶的正規化參數，因此 {names} 不能更改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/imported/supervised.py" />
   <source>{count} {count:weight|weights}</source>
   <translation>{count} 個權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/lags.py" />
   <source>The setting lags cannot be “{value}”. It takes a whole number from 0 to {most}. To pick single rows, such as 1 and 12 back, set delays.</source>
   <translation>設定 lags 不能為「{value}」。它應為 0 到 {most} 的整數。要單獨選取某幾步（如前 1 步和前 12 步），請設定 delays。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/lags.py" />
   <source>Predict from the last {count} {count:row|rows}</source>
   <translation>根據最近 {count} 步預測</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/lags.py" />
   <source>{file} has one column, so only its own past can predict it. Set lags to the number of earlier rows to use.</source>
   <translation>{file} 只有一欄，只能用它自己的歷史值來預測。請把 lags 設為落後期數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Nguyen–Widrow</source>
   <translation>Nguyen–Widrow</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Uniform in [−1, 1]</source>
   <translation>[−1, 1] 均勻分布</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Uniform in [0, 1]</source>
   <translation>[0, 1] 均勻分布</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Zeros</source>
   <translation>全零</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Use random weights</source>
   <translation>使用隨機初始化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/layered/initialisers.py" />
   <source>Hidden units that all start at zero stay alike, and learn little.</source>
   <translation>初始權重全為零的隱藏神經元會始終彼此相同，學不到什麼。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>About how far a weight moves in one step. Too small is slow; too large never settles.</source>
   <translation>權重每步大約移動多少。太小則慢；太大則無法穩定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Decay β₁</source>
   <translation>衰減率 β₁</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>The share of the running mean of the gradient that each step keeps. It acts as a momentum.</source>
   <translation>每一步保留梯度移動平均值的比例。它起動量的作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Decay β₂</source>
   <translation>衰減率 β₂</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>The share of the running mean of the squared gradient that each step keeps.</source>
   <translation>每一步保留梯度平方移動平均值的比例。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Adam (mini-batch)</source>
   <translation>Adam（小批次）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Batch size</source>
   <translation>批次大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>The rows behind each step. Fewer give more steps in an epoch, and noisier ones.</source>
   <translation>每一步所用的樣本數。樣本數越少，每回合的步數越多，雜訊也越大。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Back-propagated over {count} {count:row|rows}</source>
   <translation>在 {count} 個樣本上倒傳遞求得</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/adam.py" />
   <source>Adam (full batch)</source>
   <translation>Adam（全批次）</translation>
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
   <translation>在所有樣本上倒傳遞求得</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/base.py" />
   <source>Steps rejected on the way: {count}.</source>
   <translation>其間被拒絕的步數：{count}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/batch.py" />
   <source>New error</source>
   <translation>新的誤差</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Bayesian regulariser</source>
   <translation>貝氏正則化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Initial λ</source>
   <translation>初始 λ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>The penalty on the weights, until the evidence has moved it. Larger starts from a smoother fit.</source>
   <translation>對權重的初始懲罰，之後由貝氏證據調整。越大，起初的擬合越平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Min gain</source>
   <translation>最小增幅</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Training stops when 20 epochs raise the log of the evidence by less than this. 0 never stops it.</source>
   <translation>20 回合內對數證據的增量小於此值時，訓練停止。0 表示不因此停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>Regularisation</source>
   <translation>正則化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/bayesian.py" />
   <source>F is lowered; γ counts the weights that the data really pin down</source>
   <translation>使 F 下降；γ 是真正由資料確定的權重個數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/conjugate.py" />
   <source>Fletcher–Reeves CG</source>
   <translation>Fletcher–Reeves 共軛梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/conjugate.py" />
   <source>Polak–Ribière CG</source>
   <translation>Polak–Ribière 共軛梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/conjugate.py" />
   <source>Powell–Beale CG</source>
   <translation>Powell–Beale 共軛梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Momentum</source>
   <translation>動量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The share of the last change that carries over. It smooths zigzags and crosses flat ground.</source>
   <translation>上一次變化量延續下來的比例。它能減輕振盪，並有助於越過平坦區。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Gradient descent</source>
   <translation>梯度下降</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>How far each step goes down the gradient. Too small is slow; too large overshoots and diverges.</source>
   <translation>每一步沿負梯度走多遠。太小則慢；太大則越過谷底而發散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Momentum descent</source>
   <translation>動量梯度下降</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Adaptive rate</source>
   <translation>適應性學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Initial rate</source>
   <translation>初始學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The learning rate of the first step. From there it finds its own size.</source>
   <translation>第一步的學習率。此後它會自行調整。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Rate increase</source>
   <translation>學習率增大係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The rate is multiplied by this after the error falls.</source>
   <translation>誤差下降後，學習率乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Rate decrease</source>
   <translation>學習率減小係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>The rate is multiplied by this when a step is rejected.</source>
   <translation>某一步被拒絕時，學習率乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Max increase</source>
   <translation>允許的增幅</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>A step that multiplies the error by more than this is rejected.</source>
   <translation>使誤差增大到超過此倍數的一步將被拒絕。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>It shrinks until a step is accepted, and grows after the error falls</source>
   <translation>學習率不斷減小，直到這一步被接受；誤差下降後再增大</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/descent.py" />
   <source>Adaptive + momentum</source>
   <translation>適應性學習率 + 動量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Growth needs one hidden layer, with room for more than the two units that it starts from.</source>
   <translation>自動增長要求只有一個隱藏層，且其神經元個數多於起始的兩個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>A softmax layer cannot grow: a new unit would change all the others.</source>
   <translation>softmax 層不能增長：新的神經元會改變其他所有神經元的輸出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Growth makes its own hidden units, so it cannot start from typed weights.</source>
   <translation>自動增長會自行產生隱藏神經元，因此不能從手動輸入的權重開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Growth</source>
   <translation>增長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Training has stalled above the goal, so a hidden unit is added</source>
   <translation>訓練未達目標而停滯，因此增加一個隱藏神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/growth.py" />
   <source>Its outgoing weights start at zero, so the outputs do not jump.</source>
   <translation>它的輸出權重從零開始，因此輸出不會突變。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/line_search.py" />
   <source>Line search</source>
   <translation>線搜尋</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/line_search.py" />
   <source>α is tried along d until the error has fallen and its slope has flattened</source>
   <translation>沿 d 試探 α，直到誤差下降且其斜率變平</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/line_search.py" />
   <source>A restart, along the steepest descent.</source>
   <translation>重新開始，沿負梯度方向下降。</translation>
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
   <translation>阻尼。μ 小時按高斯–牛頓法大步前進；μ 大時步子小而穩妥。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ after success</source>
   <translation>成功後 μ 的係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ is multiplied by this after a good step.</source>
   <translation>一步成功後，μ 乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ after failure</source>
   <translation>失敗後 μ 的係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ is multiplied by this after a bad step.</source>
   <translation>一步失敗後，μ 乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Max μ</source>
   <translation>μ 的上限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Training stops when μ passes this: no step helps.</source>
   <translation>μ 超過此值時訓練停止：任何一步都已無濟於事。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>Damping</source>
   <translation>阻尼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/marquardt.py" />
   <source>μ grows until a step lowers the error, then shrinks</source>
   <translation>μ 不斷增大，直到某一步使誤差下降，然後再減小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>Pattern by pattern</source>
   <translation>逐樣本更新</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>α: how far each pattern moves the weights. Too small is slow; too large overshoots and diverges.</source>
   <translation>α：每個樣本使權重移動多少。太小則慢；太大則越過谷底而發散。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>η: the share of the last change that is added again. It smooths zigzags and crosses flat ground.</source>
   <translation>η：上一次變化量再次加入的比例。它能減輕振盪，並有助於越過平坦區。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>Hidden rate</source>
   <translation>隱藏層學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online.py" />
   <source>β: the learning rate of the hidden layers.</source>
   <translation>β：各隱藏層的學習率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/online_trace.py" />
   <source>Backward</source>
   <translation>倒傳遞</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Resilient (Rprop)</source>
   <translation>彈性 BP（Rprop）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Initial step</source>
   <translation>初始步長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>How far every weight moves in the first epoch.</source>
   <translation>第一回合中每個權重移動多少。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Step increase</source>
   <translation>步長增大係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>A weight's step is multiplied by this while its gradient keeps its sign.</source>
   <translation>梯度符號不變時，該權重的步長乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Step decrease</source>
   <translation>步長減小係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>A weight's step is multiplied by this when its gradient changes sign.</source>
   <translation>梯度改變符號時，該權重的步長乘以此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Max step</source>
   <translation>最大步長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>No weight moves further than this in one epoch.</source>
   <translation>每回合中任何權重的移動都不超過此值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Step sizes</source>
   <translation>步長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>s grows while g keeps its sign, and shrinks when it flips</source>
   <translation>g 的符號不變時 s 增大，符號改變時 s 減小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/resilient.py" />
   <source>Where the sign flipped, the last change is taken back.</source>
   <translation>符號改變之處，撤回上一次的變化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>Scaled conjugate</source>
   <translation>比例共軛梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>Probe σ</source>
   <translation>試探步長 σ</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>How far along the direction the second gradient is taken, to measure the curvature.</source>
   <translation>沿搜尋方向走多遠再求一次梯度，用來估計曲率。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>The damping. It rises where the surface is unlike a bowl, which shortens the steps.</source>
   <translation>阻尼。誤差曲面不像碗形時它會增大，從而縮短步長。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/scaled.py" />
   <source>Step length</source>
   <translation>步長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>BFGS quasi-Newton</source>
   <translation>BFGS 擬牛頓法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>H estimates the inverse curvature from how the gradient changed in earlier steps.</source>
   <translation>H 根據先前各步中梯度的變化來估計曲率的逆。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>One-step secant</source>
   <translation>一步割線法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/secant.py" />
   <source>s is the last change of the weights, and y that of the gradient.</source>
   <translation>s 是權重上一次的變化量，y 是梯度上一次的變化量。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Weight decay</source>
   <translation>權重衰減</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Pulls each weight toward zero by this share of itself, which gives a smoother fit.</source>
   <translation>按此比例把每個權重拉向零，使擬合更平滑。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Min gradient</source>
   <translation>最小梯度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>A batch trainer stops when the error surface is flatter than this.</source>
   <translation>誤差曲面比此值更平坦時，批次訓練演算法停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>This network would have {count} weights, and the limit is {most}. Use fewer hidden units.</source>
   <translation>此網路將有 {count} 個權重，而上限為 {most}。請減少隱藏神經元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>{trainer} would need {gigabytes} GB for {count} weights, and takes at most {most}. Use fewer hidden units or the trainer {lighter}.</source>
   <translation>{trainer} 處理 {count} 個權重需要 {gigabytes} GB 記憶體，它最多接受 {most} 個。請減少隱藏神經元，或改用訓練演算法 {lighter}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Use a lighter method</source>
   <translation>改用更省記憶體的演算法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Scale the data</source>
   <translation>正規化資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/trainers/trained.py" />
   <source>Lower the learning rate</source>
   <translation>降低學習率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>To bits</source>
   <translation>二值化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>How numeric columns become on-off inputs: one bit that is on above a threshold, a bit for each band between cuts, or a bit for each value. By column: {"age": 40, "depth": [10, 50], "legs": "levels"}. A number or levels alone applies to every column; auto suggests a rule for each that needs one.</source>
   <translation>如何把數值欄變成二值輸入：大於閾值時為 1 的一個位元、每個分段一個位元，或每個值一個位元。按欄指定：{"age": 40, "depth": [10, 50], "legs": "levels"}。只給一個數或 levels 則適用於所有欄；auto 為每個需要轉換的欄建議一條規則。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Each value</source>
   <translation>獨熱編碼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>{file} has no column of numbers “{column}” to turn into bits.</source>
   <translation>{file} 中沒有可二值化的數值欄「{column}」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Forget its conversion</source>
   <translation>取消該欄的轉換</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Row {row} of “{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1). Convert such columns to bits (bits=auto), or leave them out.</source>
   <translation>「{column}」的第 {row} 列是 {value}，但此網路只接受 0 和 1（或 −1 和 1）。請把這類欄二值化（bits=auto），或去掉它們。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>Convert to bits</source>
   <translation>轉換為二值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>“{column}” is turned into bits: {rule}.</source>
   <translation>「{column}」已二值化：{rule}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>each by its own rule</source>
   <translation>各按各的規則</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/binary.py" />
   <source>{count} columns are turned into bits, {rule} ({names}).</source>
   <translation>{count} 欄已二值化，{rule}（{names}）。</translation>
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
   <translation>預報步長</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>How many steps ahead a forecast is scored. Automatic takes one season, or six steps.</source>
   <translation>評估預報時向前看的步數。自動時取一個季節週期，或 6 步。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Not scored</source>
   <translation>不評估</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Season</source>
   <translation>季節週期</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>The rows after which a series repeats, such as 12 months. Automatic goes by the dates.</source>
   <translation>序列每隔多少期重複一次，如 12 個月。自動時根據日期確定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Logarithm</source>
   <translation>取對數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>The network learns the logarithm of the series, which suits swings that grow with its level.</source>
   <translation>網路學習序列的對數，適用於波動隨水準增大的序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Differences</source>
   <translation>差分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>The network learns the change over this many rows: 1 takes out a trend, and 12 the season of a monthly series. Type none for the values themselves.</source>
   <translation>網路學習相隔這麼多期的變化量：1 去除趨勢，12 去除月序列的季節性。輸入 none 則使用原值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>With smoothing</source>
   <translation>結合平滑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/forecast_settings.py" />
   <source>Averages the network's forecast with seasonal exponential smoothing, which steadies it. Automatic does so for a dated series with no other inputs.</source>
   <translation>將網路的預報與季節指數平滑加權平均，使結果更穩定。自動時用於沒有其他輸入的帶日期序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Training stops once the error on the scaled training rows is this low.</source>
   <translation>訓練集上的誤差（正規化後）降到此值時，訓練停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>An epoch is one pass through the training rows. Training stops after this many.</source>
   <translation>一回合即把全部訓練樣本學習一遍。達到此回合數後訓練停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Validate on</source>
   <translation>驗證集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>The share of rows used for early stopping: training ends when the network starts to overfit.</source>
   <translation>只用於監視訓練的樣本所占比例，以便在網路開始過度擬合時停止訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Nothing</source>
   <translation>不使用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Patience</source>
   <translation>容忍回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Training stops after this many epochs in a row with no better validation error, and keeps the best weights. 0 never stops early.</source>
   <translation>驗證誤差連續這麼多回合沒有改善時停止訓練，並保留最佳權重。0 表示只監視不停止。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Max seconds</source>
   <translation>最長時間（秒）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Training stops after this much computing time. Such a stop does not repeat exactly.</source>
   <translation>計算這麼長時間後訓練停止。這樣的停止點不能精確重現。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/iterative.py" />
   <source>Trains this many times from random weights and keeps the best, judged without the test rows.</source>
   <translation>隨機初始化並訓練這麼多次，保留最好的一次，評判時不用測試集。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Seed</source>
   <translation>亂數種子</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Decides the initial weights and which rows are held out. The same seed gives the same result.</source>
   <translation>決定初始權重以及留出哪些樣本。種子相同，結果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Pattern</source>
   <translation>樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/model.py" />
   <source>Mini-batch</source>
   <translation>小批次</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/schedule.py" />
   <source>restart {start} of {count}</source>
   <translation>第 {start}/{count} 次重啟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The error goal was reached.</source>
   <translation>已達到目標誤差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The epoch limit was reached.</source>
   <translation>已達到最大疊代回合數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The time limit was reached.</source>
   <translation>已達到時間上限。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The error has stopped falling: the gradient is almost zero.</source>
   <translation>誤差不再下降：梯度幾乎為零。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The validation error stopped improving, so the best weights were kept.</source>
   <translation>驗證誤差不再改善，已保留最佳權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Training diverged, so the last stable weights were kept.</source>
   <translation>訓練發散，已保留最後一組正常的權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>No step lowers the error any further.</source>
   <translation>任何一步都無法再降低誤差。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The evidence for the network has stopped rising.</source>
   <translation>網路的貝氏證據不再上升。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The network has settled: nothing changes any more.</source>
   <translation>網路已穩定：不再有任何變化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The weights have all but stopped changing.</source>
   <translation>權重幾乎不再變化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>A winner has been found for every input.</source>
   <translation>已為每個輸入找到優勝者。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The network swings between two states for ever (a 2-cycle).</source>
   <translation>網路在兩個狀態之間不停振盪（週期為 2 的極限環）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The epoch limit was reached, and the weights with the lowest error were kept.</source>
   <translation>已達到最大疊代回合數，並保留了誤差最小的權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The weights were computed in one step.</source>
   <translation>權重已一步求出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Every pattern has been stored, in one pass.</source>
   <translation>所有圖樣已一遍儲存完畢。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Every row has been tried. The weights change only by hand.</source>
   <translation>每個樣本都已試過。權重只能手動修改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The spread with the lowest cross-validation error was kept.</source>
   <translation>已保留交叉驗證誤差最小的擴展常數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The weight range and the ridge with the lowest cross-validation error were kept.</source>
   <translation>已保留交叉驗證誤差最小的權重範圍和嶺參數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The size with the lowest cross-validation error was kept.</source>
   <translation>已保留交叉驗證誤差最小的網路規模。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The unit limit was reached.</source>
   <translation>已達到神經元個數上限。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Every member has been trained, and weighted by its error on rows that it did not learn from.</source>
   <translation>所有成員均已訓練完畢，並依其在未參與訓練的樣本上的誤差加權。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>The cooling has reached its end.</source>
   <translation>降溫已結束。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>An imported network is not trained further.</source>
   <translation>匯入的網路不再繼續訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/stopping.py" />
   <source>Training was paused before its end.</source>
   <translation>訓練在結束前暫停。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Supervised learning</source>
   <translation>監督式學習</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>The share of rows held out from training, to test the network. With cross-validation every row is tested once, and the final network learns from them all. Automatic cross-validates small tables, and back-tests a series: its last rows are predicted from the earlier ones alone.</source>
   <translation>不參與訓練、用於客觀評估網路的樣本所占比例。交叉驗證讓每個樣本輪流接受測試，最終保留的網路學習全部樣本。「自動」對小表格做交叉驗證，對序列做回測：只用較早的樣本來預測最後的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Folds</source>
   <translation>折數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>How many parts the rows are split into for cross-validation.</source>
   <translation>交叉驗證時把各樣本分成多少份。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Wild targets</source>
   <translation>異常目標值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>What to do with a few training rows whose target is far from all the others, for no reason that the inputs show. Automatic leaves them out if a committee is tried and the rows are not dated.</source>
   <translation>少數訓練樣本的目標值遠離其餘樣本、且從輸入看不出原因時如何處理。自動：在嘗試集成且樣本沒有日期時，不用它們訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Brings the columns to like sizes. It is fitted on the training rows only.</source>
   <translation>把各欄變換到相近的大小。其參數只根據訓練樣本確定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Target scaling</source>
   <translation>目標正規化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Automatic brings the target within reach of the output layer. Predictions come back in your units.</source>
   <translation>「自動」把目標變換到輸出層能達到的範圍。預測結果會還原為原來的單位。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Fixed factor</source>
   <translation>固定係數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>What the values are divided by, when the scaling is a fixed factor.</source>
   <translation>按固定係數正規化時，各值所除以的數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Cost of missing</source>
   <translation>漏報代價</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>How bad it is to miss each class, such as {"Apf": 5}; the others cost 1. The class with the largest cost × probability wins. Training is not changed.</source>
   <translation>漏報各類別的代價，例如 {"Apf": 5}；其餘類別的代價為 1。代價 × 機率最大的類別獲勝。訓練不受影響。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Delays</source>
   <translation>延遲</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>How many rows back each input is read: 0, 1, 2 gives the network x(t), x(t−1) and x(t−2). Without 0, the target's own past can be an input.</source>
   <translation>每個輸入取之前哪幾步的值：0, 1, 2 表示網路得到 x(t)、x(t−1) 和 x(t−2)。不含 0 時，目標自身的歷史值也可以作為輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Before row 1</source>
   <translation>初始延遲值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>What the delays read before a sequence begins. Skipping the first rows invents nothing. Or take zeros, or type the earlier inputs in your own units, the oldest first.</source>
   <translation>序列開始之前延遲讀到什麼。跳過開頭的樣本不會憑空造數。也可以取零，或按原單位輸入先前的值，最早的在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Skip first rows</source>
   <translation>跳過開頭的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Fading memory</source>
   <translation>衰減記憶</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Each numeric input is also given as its exponential averages over these many rows, such as 7, 30, 365. Automatic tries that on a dated table, and keeps the spans that help on later training rows.</source>
   <translation>每個數值輸入還會以這些列數（如 7, 30, 365）上的指數移動平均提供給網路。「自動」會在帶日期的表格上試驗，並保留對較晚訓練樣本有幫助的跨度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Rows are</source>
   <translation>樣本關係</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Separate cases, or steps in time with the earliest first. A sequence is tested on its end, never on rows split at random. Automatic takes a sequence if the network looks back.</source>
   <translation>各樣本是彼此獨立，還是按時間先後排列。序列用其末尾來測試，絕不隨機抽樣。網路需要歷史值時，「自動」按序列處理。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Independent</source>
   <translation>相互獨立</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A sequence</source>
   <translation>時間序列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Sequence column</source>
   <translation>序列識別欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A column that says which sequence each row belongs to. Nothing passes from one to another.</source>
   <translation>指明每個樣本屬於哪個序列的欄。序列之間不傳遞任何狀態。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A network with a state, or a sequence column, needs rows that are a sequence.</source>
   <translation>有狀態的網路或序列識別欄，都要求各樣本構成序列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A fading memory needs rows that follow one another.</source>
   <translation>衰減記憶要求樣本前後相繼。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Constant in the training rows, so of no use: {names}.</source>
   <translation>在訓練樣本中是常數，因此沒有用處：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>A cost is set for {names}, which the target does not hold, so it has no effect.</source>
   <translation>為 {names} 設定了代價，但目標中沒有它，因此不起作用。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>Earlier values are set, but there is no delay to read them.</source>
   <translation>設定了先前的值，但沒有會讀取它們的延遲。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>The training rows hold one class only, so every prediction will be that class.</source>
   <translation>訓練樣本只含一個類別，因此所有預測結果都會是該類別。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/supervised.py" />
   <source>The output layer gives only {low} to {high}, so targets from {least} to {most} cannot be reached.</source>
   <translation>輸出層只能給出 {low} 到 {high}，達不到 {least} 到 {most} 的目標。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Forget the weights set by hand</source>
   <translation>清除手動設定的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Initial weights by name, one row a neuron: {"W1": [[0.5], [2]], "b1": [0.1, 0]}.</source>
   <translation>按名稱給出初始權重，每個神經元一列：{"W1": [[0.5], [2]], "b1": [0.1, 0]}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Edited weights</source>
   <translation>修改過的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Single weights, set at the moment they are given: {"W1[2,1]": 0.5}.</source>
   <translation>單個權重，在給出的那一刻生效：{"W1[2,1]": 0.5}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Frozen weights</source>
   <translation>凍結的權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Weights that training leaves alone, singly or by array: ["W1[2,1]", "b1"]. A frozen 0 is a cut.</source>
   <translation>訓練時保持不變的權重，可指定單個或整個陣列：["W1[2,1]", "b1"]。凍結為 0 即剪斷連結。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>Layout when edited</source>
   <translation>編輯時的網路結構</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>The layout that edited and frozen weights were set in, so that they stay on their links.</source>
   <translation>編輯或凍結權重時的網路結構，用於使這些權重留在原來的連接上。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>The network has changed, and no longer has these links that were set by hand: {names}.</source>
   <translation>網路已改變，不再有這些手動設定的連接：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/training/weight_edits.py" />
   <source>The typed weights {name} must be {shape} numbers, one row for each neuron.</source>
   <translation>手動輸入的權重 {name} 應為 {shape} 個數，每個神經元一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{count:,} {count:value|values}</source>
   <translation>{count:,} 個值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{count:,} missing</source>
   <translation>遺漏 {count:,} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{count:,} of stray text</source>
   <translation>夾雜文字 {count:,} 個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>This column is empty. Type or paste into it.</source>
   <translation>此欄為空。請輸入或貼上內容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>Tick another column as the target, to see the two together.</source>
   <translation>勾選另一欄作為目標，即可對照查看兩欄。</translation>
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
   <translation>中位數 {value:.5g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>std. deviation {value:.4g}</source>
   <translation>標準差 {value:.4g}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{column} (year)</source>
   <translation>{column}（年）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{column} (label number)</source>
   <translation>{column}（標籤序號）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{column}, most frequent first</source>
   <translation>{column}，按次數排序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>{title}, {count:,} rows at random</source>
   <translation>{title}，隨機抽取 {count:,} 個樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>No row has both this column and the target.</source>
   <translation>沒有任何一個樣本同時有此欄和目標的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/columns.py" />
   <source>Row</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/curves.py" />
   <source>validation</source>
   <translation>驗證</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/drawing_points.py" />
   <source>points</source>
   <translation>點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/drawing_points.py" />
   <source>a new class</source>
   <translation>新類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/drawing_points.py" />
   <source>At least one point must stay. Draw some new ones first.</source>
   <translation>至少要保留一個點。請先畫幾個新的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>main direction of the inputs</source>
   <translation>輸入的第一主方向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>second direction</source>
   <translation>第二主方向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>held out</source>
   <translation>留出樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>network</source>
   <translation>網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>wrong</source>
   <translation>錯誤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Fitted curve</source>
   <translation>擬合曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Decision regions</source>
   <translation>決策區域</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Fitted surface</source>
   <translation>擬合曲面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fit.py" />
   <source>Classes and mistakes</source>
   <translation>類別與錯分</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>generation</source>
   <translation>演化代數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>training {error}</source>
   <translation>訓練集 {error}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>best so far</source>
   <translation>迄今最佳</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/fitness.py" />
   <source>population mean</source>
   <translation>族群平均</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>{steps} ({count} of {total} shown)</source>
   <translation>{steps}（共 {total}，顯示 {count}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>probability of the true class</source>
   <translation>真實類別的機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>probability of {label}</source>
   <translation>{label} 的機率</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>Classes in time</source>
   <translation>類別隨時間的變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/in_time.py" />
   <source>Output in time</source>
   <translation>輸出隨時間的變化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/members.py" />
   <source>Member</source>
   <translation>成員</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>How many cells of a pattern are drawn side by side.</source>
   <translation>圖樣橫向並排畫多少格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>“{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1).</source>
   <translation>「{column}」中有 {value}，但此網路只接受 0 和 1（或 −1 和 1）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Row {row} of “{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1). Leave that column out, or recode it.</source>
   <translation>「{column}」的第 {row} 列是 {value}，但此網路只接受 0 和 1（或 −1 和 1）。請去掉該欄，或重新編碼。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Leave out such columns</source>
   <translation>去掉這類欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Patterns can be added here only where every input is a number.</source>
   <translation>只有所有輸入都是數值時，才能在此新增圖樣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>The last pattern cannot be removed. Paint over it instead.</source>
   <translation>最後一個圖樣不能刪除。請直接在上面塗改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>click a pattern to remove it</source>
   <translation>按一下圖樣即可刪除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Mouse</source>
   <translation>滑鼠</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Paint</source>
   <translation>塗畫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Remove</source>
   <translation>刪除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/patterns.py" />
   <source>Add one</source>
   <translation>新增一個</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/separating.py" />
   <source>Drag the rings to move the line.</source>
   <translation>拖曳圓環即可移動直線。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>log₁₀ of {error}</source>
   <translation>{error} 的 log₁₀</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>path</source>
   <translation>路徑</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Error surface</source>
   <translation>誤差曲面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Click to restart there.</source>
   <translation>按一下即從該處重新開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Weight across</source>
   <translation>橫軸權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/surface.py" />
   <source>Weight up</source>
   <translation>縱軸權重</translation>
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
   <translation>有效權重個數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Look</source>
   <translation>樣式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Heat map</source>
   <translation>熱圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Hinton diagram</source>
   <translation>Hinton 圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/weight_maps.py" />
   <source>Weight map</source>
   <translation>權重分布圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/wiring.py" />
   <source>Click or drag a weight to change it.</source>
   <translation>按一下或拖曳權重即可修改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/wiring.py" />
   <source>Weights into layer {layer}, {toolbox}</source>
   <translation>第 {layer} 層的權重，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/engine/views/wiring.py" />
   <source>Biases of layer {layer}, {toolbox}</source>
   <translation>第 {layer} 層的偏權值，{toolbox}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>{form}: {reason}</source>
   <translation>{form}：{reason}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights as CSV</source>
   <translation>權重（CSV）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights as JSON</source>
   <translation>權重（JSON）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights for NumPy</source>
   <translation>權重（NumPy）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Weights for MATLAB</source>
   <translation>權重（MATLAB）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Excel workbook with formulas</source>
   <translation>帶公式的 Excel 活頁簿</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Equation as text</source>
   <translation>方程式（文字）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Equation as LaTeX</source>
   <translation>方程式（LaTeX）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>Python code</source>
   <translation>Python 程式碼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>C code</source>
   <translation>C 程式碼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>MATLAB or Octave function</source>
   <translation>MATLAB 或 Octave 函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>ONNX model</source>
   <translation>ONNX 模型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/__init__.py" />
   <source>The name {file} picks no export format. End it with one of {suffixes}.</source>
   <translation>無法由名稱 {file} 確定匯出格式。請以下列之一結尾：{suffixes}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/computing.py" />
   <source>{model} can be exported only as weights.</source>
   <translation>{model} 只能匯出權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/computing.py" />
   <source>This network reads earlier rows, so it needs Python, C or MATLAB.</source>
   <translation>此網路要讀取先前的樣本，因此需要 Python、C 或 MATLAB。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/computing.py" />
   <source>A training row lies on a unit's threshold, where a spreadsheet's rounding could change its prediction. Export code, or train with a learning rate such as 1 or 0.5 on unscaled inputs.</source>
   <translation>有一個訓練樣本恰好落在神經元的閾值上，試算表的捨入誤差可能改變其預測結果。請匯出程式碼，或對未正規化的輸入用 1 或 0.5 這樣的學習率訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/families/memories.py" />
   <source>Recall repeats until it settles, so it needs Python, C or MATLAB.</source>
   <translation>回憶需要反覆疊代直到穩定，因此要用 Python、C 或 MATLAB。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/families/memories.py" />
   <source>Recall may take too many steps to write out. Allow fewer sweeps.</source>
   <translation>回憶的步數可能多得無法寫出。請減少疊代回合數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>In {name}, {marks} stands for an empty cell.</source>
   <translation>在 {name} 中，{marks} 表示空白儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>An empty input is read as: {fills}.</source>
   <translation>空缺的輸入按以下值處理：{fills}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>{name} passes from row to row, and starts as {first}.</source>
   <translation>{name} 逐個樣本傳遞，初值為 {first}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>Places count from 0. Arithmetic on vectors goes place by place, and a matrix has one row a unit. A comparison in square brackets is 1 if true and 0 if false.</source>
   <translation>下標從 0 開始。向量按元素運算，矩陣的每一列對應一個神經元。方括號中的比較成立時為 1，否則為 0。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/equation.py" />
   <source>Spacing, letter case and a last full stop do not tell labels apart. Any other label is -1.</source>
   <translation>空格、大小寫和末尾句號不用於區分標籤。其他標籤均為 -1。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>The calculation needs more columns than a worksheet has. Export it as code instead.</source>
   <translation>計算過程所需的欄數超過了工作表的上限。請改為匯出程式碼。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>Studio: {name}</source>
   <translation>nnstudio：{name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>Type raw inputs in the yellow cells. The first rows show the studio's own predictions, as a check. For more rows, fill down this sheet and the sheet Working.</source>
   <translation>在黃色儲存格中輸入原始資料。前幾列列出了 nnstudio 自己的預測結果，供核對。需要更多列時，請在本工作表和 Working 工作表中向下填滿。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/formats/workbook.py" />
   <source>Classes</source>
   <translation>類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preparing.py" />
   <source>The formula of “{column}” uses “{word}”, which this format cannot compute. Export the weights, or train on a table that holds the column's values.</source>
   <translation>「{column}」的公式用到了「{word}」，此格式無法計算。請匯出權重，或用直接含有該欄數值的表格來訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preparing.py" />
   <source>“{column}” holds dates, which each program counts in its own way. Train on numbers.</source>
   <translation>「{column}」是日期，而各程式計算日期的方式不同。請用數值訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>The file computes these steps.</source>
   <translation>該檔案按以下步驟計算。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>It stands alone: raw inputs go in, and predictions come out in your units.</source>
   <translation>它可以獨立使用：輸入原始資料，得到原單位的預測結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>Every weight, with the scaling that the inputs need first.</source>
   <translation>全部權重，以及輸入須先做的正規化。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/preview.py" />
   <source>A committee is too long to read, so this is the small network beside it.</source>
   <translation>集成的方程式過長，這裡給出的是與之對比的小網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>Word document</source>
   <translation>Word 文件</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>PDF</source>
   <translation>PDF</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>Web page</source>
   <translation>網頁</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/__init__.py" />
   <source>The name {file} picks no report format. End it with one of {suffixes}.</source>
   <translation>無法由名稱 {file} 確定報告格式。請以下列之一結尾：{suffixes}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>This network's output cannot be written out as one equation.</source>
   <translation>此網路的預測結果無法寫成一個方程式。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>Some lines are left out. Export the equation to have them all.</source>
   <translation>省略了部分內容。匯出方程式即可得到全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The constants</source>
   <translation>常數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>Symbol</source>
   <translation>符號</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>Stands for</source>
   <translation>含義</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The offsets of the input scaling</source>
   <translation>輸入正規化的偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The gains of the input scaling</source>
   <translation>輸入正規化的增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The offsets of the target scaling</source>
   <translation>目標正規化的偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/equation.py" />
   <source>The scales of the target scaling</source>
   <translation>目標正規化的比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/grids.py" />
   <source>The first {shown} of {count} rows are shown.</source>
   <translation>共 {count} 列，顯示前 {shown} 列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/grids.py" />
   <source>The first {shown} of {count} columns are shown.</source>
   <translation>共 {count} 欄，顯示前 {shown} 欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/grids.py" />
   <source>Export the weights to have them all.</source>
   <translation>匯出權重即可得到全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>Kind</source>
   <translation>類型</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>Units of each layer</source>
   <translation>各層的單元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>The prediction is the average of the members' outputs, weighted by their shares.</source>
   <translation>預測結果是各成員的輸出依占比加權的平均值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>The training rows were cut into folds, and each member of a kind learned without one of them. The errors on those folds chose the shares. A kind that won no share is left out.</source>
   <translation>訓練集被分成若干折，同一類型的每個成員各保留其中一折不參與訓練。占比由這些保留折上的誤差決定。占比為零的類型不列出。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>“{name}” is never predicted below {value}.</source>
   <translation>「{name}」的預測值不會低於 {value}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/members.py" />
   <source>The members have {count} weights and biases. Export the weights to have them.</source>
   <translation>各成員共有 {count} 個權重和偏權值。如有需要，請匯出權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Data and its preparation</source>
   <translation>資料及其前處理</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Results</source>
   <translation>結果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Findings</source>
   <translation>檢查結論</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Weights and scaling</source>
   <translation>權重與正規化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Equation of the small network</source>
   <translation>小網路的方程式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Equation</source>
   <translation>方程式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Predictions</source>
   <translation>預測結果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Made with nnstudio, seed {seed}</source>
   <translation>由 nnstudio 產生，亂數種子 {seed}</translation>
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
   <translation>圖 {number}　{title}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Size: {size}.</source>
   <translation>規模：{size}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>{reason} Epochs: {epochs}. At the end: {state}.</source>
   <translation>{reason}回合數：{epochs}。結束時：{state}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The mean of each input, or its most frequent label.</source>
   <translation>各輸入的平均值，或其最常見的標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Clusters</source>
   <translation>分群</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>A row for each cluster, a column for each value of “{column}”.</source>
   <translation>每列是一個群集，每欄是「{column}」的一個值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Agreement</source>
   <translation>一致性</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Zones, with their shares of the area</source>
   <translation>各分區及其面積占比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Areas</source>
   <translation>面積</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Forecast of {name}</source>
   <translation>{name} 的預報</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The Predict tab has them all.</source>
   <translation>全部內容見「預測」頁。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Training was paused before its end, so the result has not been checked.</source>
   <translation>訓練在結束前暫停，因此結果未經檢查。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The checks raised no warning.</source>
   <translation>各項檢查均未發現問題。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The weights act on scaled values, so they give the network's predictions only with this scaling.</source>
   <translation>權重作用於正規化後的值，因此必須配合這裡的正規化才能得到網路的預測結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>Nothing is scaled: the weights act on the values as they are.</source>
   <translation>未做正規化：權重直接作用於原始值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The network reads and predicts {name}. The equation undoes that.</source>
   <translation>網路讀取並預測的是 {name}，公式中已將其還原。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The first {shown} of {count} weight tables are shown. Export the weights to have them all.</source>
   <translation>共 {count} 個權重表，顯示前 {shown} 個。匯出權重即可得到全部。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>line</source>
   <translation>列號</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The test rows</source>
   <translation>測試集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The training rows</source>
   <translation>訓練集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/sections.py" />
   <source>The Results tab has them all.</source>
   <translation>全部內容見「結果」頁。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{file} has {rows} {rows:row|rows}, and the imported network predicts {count}.</source>
   <translation>{file} 有 {rows} 個樣本，匯入的網路對其中 {count} 個給出了預測結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{count} for training</source>
   <translation>{count} 個用於訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{count} for validation</source>
   <translation>{count} 個用於驗證</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{count} for testing</source>
   <translation>{count} 個用於測試</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>of which {count} were first held out for testing</source>
   <translation>其中 {count} 個先留作測試</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>and the latest are tested by learning from the earlier ones alone</source>
   <translation>其中最近的樣本由只學過更早樣本的網路來測試</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>and they are tested by {folds}-fold cross-validation</source>
   <translation>並以 {folds} 折交叉驗證進行測試</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{file} has {rows} {rows:row|rows}: {parts}.</source>
   <translation>{file} 有 {rows} 個樣本：{parts}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{first} to {last} ({count})</source>
   <translation>{first} 至 {last}（{count}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>In a formula</source>
   <translation>用於公式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Not given to the network: {names}.</source>
   <translation>未提供給網路：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Columns</source>
   <translation>資料欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Role</source>
   <translation>用途</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Holds</source>
   <translation>內容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Empty cells</source>
   <translation>空儲存格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>“{name}” is computed as {formula}</source>
   <translation>「{name}」按 {formula} 算出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Each label of {names} has an input of its own.</source>
   <translation>{names} 的每種標籤各對應一個輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Input scaling</source>
   <translation>輸入正規化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{what}: {method}.</source>
   <translation>{what}：{method}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>{names} typed; the rest: {start}</source>
   <translation>{names} 為手動輸入；其餘：{start}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>The same data, settings and seed give the same result.</source>
   <translation>資料、設定和亂數種子相同，結果就相同。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Nothing of the network or its training was set. {rest}</source>
   <translation>未設定網路或訓練的任何一項。{rest}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Setting</source>
   <translation>設定項目</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Name in scripts</source>
   <translation>指令碼中的名稱</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Settings were changed during training. These are the last; the project has them all.</source>
   <translation>訓練期間更改過設定。這裡是最後的設定；專案中儲存了全部記錄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>gain</source>
   <translation>增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>scaled = (raw − offset) × gain</source>
   <translation>正規化值 = (原始值 − 偏移量) × 增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>scale</source>
   <translation>比例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>prediction = output × scale + offset</source>
   <translation>預測結果 = 輸出 × 比例 + 偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>offset</source>
   <translation>偏移量</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/report/setup.py" />
   <source>Each row of inputs is divided by its length.</source>
   <translation>每個樣本的輸入向量都除以其長度。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/small_network.py" />
   <source>This is the equation of the small network that was trained beside the committee, so its predictions are not the committee's. For those, export the workbook or code.</source>
   <translation>這是與集成一同訓練的小網路的方程式，其預測結果與集成不同。如需集成的預測結果，請匯出活頁簿或程式碼。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/small_network.py" />
   <source>{score} on the test rows: {small} for the small network, {committee} for the committee.</source>
   <translation>測試集上的{score}：小網路為 {small}，集成為 {committee}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/small_network.py" />
   <source>No rows have been tested, so neither has a test score.</source>
   <translation>沒有經過測試的樣本，因此兩者都沒有測試得分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/tables.py" />
   <source>{model} does not sort rows into clusters.</source>
   <translation>{model} 不對各樣本做分群。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/tables.py" />
   <source>There are no labels to compare the clusters with. Name their column with label=NAME.</source>
   <translation>沒有可與分群結果比較的標籤。請用 label=NAME 指定標籤欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/tables.py" />
   <source>There is no map: it needs clusters or predictions at places that enclose an area. Name the two columns with coordinates=EAST,NORTH.</source>
   <translation>沒有地圖：需要在能圍成一片區域的若干地點上有分群或預測結果。請用 coordinates=EAST,NORTH 指定兩個座標欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/export/transforms.py" />
   <source>This is the network alone, one step ahead. The studio's forecasts average it with exponential smoothing, which is left out here.</source>
   <translation>這裡只有網路本身的單步預測。軟體給出的預報還與指數平滑做了加權平均，此處不含該部分。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>All files</source>
   <translation>所有檔案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Folders</source>
   <translation>資料夾</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Save your work first?</source>
   <translation>要先儲存嗎？</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Your settings and the trained network are lost if you don't.</source>
   <translation>如果不儲存，您的設定和訓練好的網路將會遺失。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Save</source>
   <translation>儲存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Don't save</source>
   <translation>不儲存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Another window or program has saved it. Keep both saves your work beside it, as {file}.</source>
   <translation>另一個視窗或程式儲存過它。選擇「兩者都保留」，會把您的工作另存為同一資料夾中的 {file}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Keep both</source>
   <translation>兩者都保留</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/dialogs.py" />
   <source>Overwrite</source>
   <translation>覆寫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Copy the picture</source>
   <translation>複製圖片</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save as PNG…</source>
   <translation>另存為 PNG…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save as PDF…</source>
   <translation>另存為 PDF…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save the numbers…</source>
   <translation>儲存資料…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Copy or save</source>
   <translation>複製或儲存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/figure_card.py" />
   <source>Save the figure</source>
   <translation>儲存圖形</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Fix the problem shown on the left, and the network appears here.</source>
   <translation>解決左側顯示的問題後，網路就會出現在這裡。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Getting the network ready. The very first time, this takes a few seconds.</source>
   <translation>正在準備網路。首次使用需要幾秒鐘。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Training. This fills in when it ends, or when you pause.</source>
   <translation>正在訓練。訓練結束或暫停後，這裡就會顯示。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/live_panel.py" />
   <source>Press Train first.</source>
   <translation>請先按「訓練」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/common/notices.py" />
   <source>Dismiss</source>
   <translation>關閉</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Taylor diagram</source>
   <translation>泰勒圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Save as CSV…</source>
   <translation>另存為 CSV…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Run again</source>
   <translation>重新執行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Seeds</source>
   <translation>種子個數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Each seed splits the rows into folds afresh. More seeds can tell closer methods apart.</source>
   <translation>每個隨機種子都重新劃分各折。種子越多，越能區分相近的方法。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Runs finished</source>
   <translation>已完成的試驗</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Compare settings</source>
   <translation>參數對比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>The settings or the data have changed since this comparison. Run it again to update it.</source>
   <translation>這次對比實驗之後，設定或資料已有改動。請重新執行以更新結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Getting ready…</source>
   <translation>正在準備…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>{done} of {count} {count:run|runs}</source>
   <translation>已執行 {done}/{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Stopped at {done} of {count}</source>
   <translation>停止於 {done}/{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Show the table</source>
   <translation>顯示表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>A method appears once all its folds are tested.</source>
   <translation>一種方法的各折都測試完後，就會顯示在這裡。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/methods.py" />
   <source>Save the table</source>
   <translation>儲存表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>On</source>
   <translation>開</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Off</source>
   <translation>關</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Setting to vary</source>
   <translation>要改變的設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Values to compare</source>
   <translation>要對比的值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>All or none</source>
   <translation>全選或全不選</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Put commas between the values.</source>
   <translation>各方案之間用逗號分隔。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/setup.py" />
   <source>Join the layers or items of one value with a hyphen: 8-4.</source>
   <translation>同一方案的各層或各項用連字號連接：8-4。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Tunes and tests four networks, SVR, a random forest and boosting on the same folds.</source>
   <translation>在相同的各折上，對四種網路、SVR、隨機森林和梯度提升樹調參並測試。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Compare methods</source>
   <translation>多模型對比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Vary</source>
   <translation>改變</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>and</source>
   <translation>以及</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>+ Add a setting</source>
   <translation>+ 新增設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Values…</source>
   <translation>對比方案…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>How many times each configuration runs. One seed gives them all the same rows and the same initial weights.</source>
   <translation>每個方案做多少次試驗。同一個種子下，各方案使用相同的樣本和相同的初始條件。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Run trials</source>
   <translation>對比實驗</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>By epoch</source>
   <translation>按回合數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>By time</source>
   <translation>按時間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Show by time</source>
   <translation>按時間顯示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Show by epoch</source>
   <translation>按回合數顯示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Run to adopt</source>
   <translation>要採用的試驗</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>This configuration's runs, the lowest first.</source>
   <translation>此方案的各次試驗，誤差最低的在前。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Adopt</source>
   <translation>採用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Take this run's settings, seed and trained weights. Undo brings yours back.</source>
   <translation>採用這次試驗的設定、種子和訓練好的權重。復原即可恢復原來的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>This lesson compares a setting that its network does not have.</source>
   <translation>本課要對比的設定在其網路中不存在。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Both rows vary the same setting. Choose another for one of them.</source>
   <translation>兩處改變的是同一項設定。請為其中之一另選一項。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Choose what to vary and press Run trials. Each configuration trains with the same seeds, on all cores.</source>
   <translation>選擇要改變的設定，然後按「對比實驗」。各方案的初始條件相同，用所有核心訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>This model has no setting to compare.</source>
   <translation>此模型沒有可供對比的設定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/compare/tab.py" />
   <source>Seed {seed}: {score}</source>
   <translation>種子 {seed}：{score}</translation>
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
   <translation>檔案(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Start page</source>
   <translation>首頁</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open…</source>
   <translation>開啟…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open</source>
   <translation>開啟</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open the clipboard</source>
   <translation>開啟剪貼簿內容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open a folder of images…</source>
   <translation>開啟影像資料夾…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Open an image with its mask…</source>
   <translation>開啟影像及其遮罩…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Make a data set…</source>
   <translation>產生資料集…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Make patterns…</source>
   <translation>建立樣本圖案…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Import a network…</source>
   <translation>匯入網路…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Save as…</source>
   <translation>另存新檔…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Export</source>
   <translation>匯出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Preview</source>
   <translation>預覽</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Report…</source>
   <translation>報告…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Report</source>
   <translation>報告</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Quit</source>
   <translation>結束</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>&amp;Edit</source>
   <translation>編輯(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Undo</source>
   <translation>復原</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>&amp;Train</source>
   <translation>訓練(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Train</source>
   <translation>訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Step</source>
   <translation>單步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Back</source>
   <translation>後退</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Next epoch</source>
   <translation>下一回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Previous epoch</source>
   <translation>上一回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Step by</source>
   <translation>步進單位</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Clear the earlier curves</source>
   <translation>清除先前的曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Pause</source>
   <translation>暫停</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Undo: {change}</source>
   <translation>復原：{change}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/actions.py" />
   <source>Redo: {change}</source>
   <translation>重做：{change}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Working</source>
   <translation>正在處理</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Progress</source>
   <translation>進度</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Saved {file}</source>
   <translation>已儲存 {file}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Seed {seed}</source>
   <translation>種子 {seed}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>not saved</source>
   <translation>未儲存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>saved</source>
   <translation>已儲存</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Training, {moment}</source>
   <translation>正在訓練，{moment}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Ready</source>
   <translation>就緒</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>Showing {moment}</source>
   <translation>目前顯示{moment}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/status.py" />
   <source>The result is {moment}.</source>
   <translation>結果取自{moment}。</translation>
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
   <translation>「單步」和「後退」每次走多遠。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Timeline</source>
   <translation>時間軸</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Drag to any earlier moment of the run.</source>
   <translation>拖曳即可回到訓練中的任一時刻。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Epoch {now} of {last}</source>
   <translation>第 {now}/{last} 回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Phase {now} of {last}</source>
   <translation>第 {now}/{last} 階段</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Round {now} of {last}</source>
   <translation>輪 {now}/{last}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Generation {now}</source>
   <translation>第 {now} 代</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Epoch {now}</source>
   <translation>第 {now} 回合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/controls/transport.py" />
   <source>Step {now} of {last}</source>
   <translation>第 {now}/{last} 步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>The selected column</source>
   <translation>選取的欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Histogram</source>
   <translation>次數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>With the target</source>
   <translation>與目標的關係</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Row by row</source>
   <translation>按樣本順序</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Plot</source>
   <translation>圖形</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/column_card.py" />
   <source>Summarising…</source>
   <translation>正在統計…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Name</source>
   <translation>名稱</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Column name</source>
   <translation>欄名</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Functions: {names}</source>
   <translation>函數：{names}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>OK</source>
   <translation>確定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Use column names, + - * / ^, sqrt(x), ln(x), if(x &gt; 0, x, 0), soil = "clay", or lag(x, 1).</source>
   <translation>可使用欄名、+ - * / ^、sqrt(x)、ln(x)、if(x &gt; 0, x, 0)、soil = "clay" 或 lag(x, 1)。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>At character {place}: {fault}</source>
   <translation>第 {place} 個字元處：{fault}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Change a column</source>
   <translation>修改欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/formula_bar.py" />
   <source>Add a column</source>
   <translation>新增欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>For rows that are steps in time, the earliest first. The network then reads the inputs and the target in the rows before, and predicts the next. Delays, under More settings, takes any others.</source>
   <translation>用於按時間先後排列的樣本。網路讀取先前各步的輸入和目標，預測下一步。其他取法可在「更多設定」的「延遲」中指定。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>Predict from</source>
   <translation>預測依據</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>the last row</source>
   <translation>前一步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>the same row</source>
   <translation>目前樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>the last {count} rows</source>
   <translation>最近 {count} 步</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/lag_control.py" />
   <source>delays {delays}</source>
   <translation>延遲 {delays}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Encoding</source>
   <translation>編碼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>First row</source>
   <translation>第一列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Names</source>
   <translation>欄名</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Data</source>
   <translation>資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Samples in</source>
   <translation>樣本位於</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Each row</source>
   <translation>各列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Each column</source>
   <translation>各欄</translation>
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
   <translation>如何理解 01/02/2024 這樣的日期。</translation>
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
   <translation>灰階</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>The square of pixels from which the middle one is classified.</source>
   <translation>用來對中心像素分類的正方形區域。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Pixels taken</source>
   <translation>取樣像素數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Cells</source>
   <translation>儲存格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>A range such as A3:G27.</source>
   <translation>區域，例如 A3:G27。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Image size</source>
   <translation>影像大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Width and height in pixels, such as 16x16.</source>
   <translation>以像素計的寬和高，例如 16x16。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/reading_bar.py" />
   <source>Variables</source>
   <translation>變數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/tab.py" />
   <source>Tick the inputs and the target, then Train</source>
   <translation>勾選輸入和目標，然後按「訓練」</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/tab.py" />
   <source>{rows:,} {rows:row|rows}, {columns:,} {columns:column|columns}</source>
   <translation>{rows:,} 列，{columns:,} 欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>The clipboard holds no cells that can be pasted.</source>
   <translation>剪貼簿中沒有可貼上的儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>The table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>The table changed meanwhile, so “{edit}” was not done.</source>
   <translation>表格在此期間已改變，因此未執行「{edit}」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Edit a cell</source>
   <translation>編輯儲存格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Add a row</source>
   <translation>新增一列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Every row is selected, and a table needs at least one.</source>
   <translation>選取了所有的列，而表格至少要保留一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Delete rows</source>
   <translation>刪除列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Delete a column</source>
   <translation>刪除欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Treat as numbers</source>
   <translation>當作數值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Treat as labels</source>
   <translation>當作標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Empty the cells</source>
   <translation>清空儲存格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Paste</source>
   <translation>貼上</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Copying…</source>
   <translation>正在複製…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_editor.py" />
   <source>Only the first {count:,} of these {all:,} rows are selected.</source>
   <translation>共 {all:,} 列，只選取了前 {count:,} 列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Copy</source>
   <translation>複製</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Delete the selected rows</source>
   <translation>刪除選取的列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Edit</source>
   <translation>編輯</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>New column…</source>
   <translation>新增欄…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Compute a column from others, by a formula.</source>
   <translation>用公式由其他欄算出新的一欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Change the formula or name of “{column}”…</source>
   <translation>修改「{column}」的公式或名稱…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Rename “{column}”…</source>
   <translation>重新命名「{column}」…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Treat “{column}” as numbers</source>
   <translation>把「{column}」當作數值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Treat “{column}” as labels</source>
   <translation>把「{column}」當作標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Delete the column “{column}”</source>
   <translation>刪除「{column}」欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>{file} is where the table came from. Choose another name.</source>
   <translation>{file} 是表格的來源檔案。請換一個名稱。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/data/table_tools.py" />
   <source>Saving {file}…</source>
   <translation>正在儲存 {file}…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>Converted columns</source>
   <translation>已轉換的欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>{first}–{last} of {count}</source>
   <translation>第 {first}–{last}，共 {count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>By column</source>
   <translation>按欄設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>as it is</source>
   <translation>保持原樣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>Pick a rule, or type one number for a threshold or several for bands.</source>
   <translation>選擇一條規則，或輸入一個數作為閾值、多個數作為分段點。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/bits_editor.py" />
   <source>Bits of {column}</source>
   <translation>{column} 的二值化</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>Try a committee</source>
   <translation>嘗試網路集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>It is weighed against the small network below. Set any value to train one network.</source>
   <translation>它將與下面的小網路對比。設定任一項即只訓練單一網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>One network is trained.</source>
   <translation>只訓練單一網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/committee_editor.py" />
   <source>One network, as you set it. Ticking makes it all automatic again.</source>
   <translation>依您的設定訓練單一網路。勾選後全部恢復為自動。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/cost_editor.py" />
   <source>Cost of missing {label}</source>
   <translation>漏報 {label} 的代價</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/cost_editor.py" />
   <source>For class labels only</source>
   <translation>僅適用於類別標籤</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/describing_editors.py" />
   <source>East</source>
   <translation>東向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/describing_editors.py" />
   <source>North</source>
   <translation>北向</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Search, by toolbox name too</source>
   <translation>搜尋，也可用工具箱函數名</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>3  Training</source>
   <translation>3  訓練</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>1  Data</source>
   <translation>1  資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>2  Network</source>
   <translation>2  網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Grey values were chosen for you.</source>
   <translation>灰色的值是自動選擇的。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Show all settings</source>
   <translation>顯示全部設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Show only the lesson's settings</source>
   <translation>只顯示本課的設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>{file} · {rows} {rows:row|rows}</source>
   <translation>{file} · {rows} 個樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/designer.py" />
   <source>Some weights are set or frozen by hand.</source>
   <translation>有些權重已手動設定或凍結。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/form.py" />
   <source>More settings</source>
   <translation>更多設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Hidden {n}</source>
   <translation>隱藏層 {n}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Output layer</source>
   <translation>輸出層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Transfer function of {layer}</source>
   <translation>{layer} 的轉移函數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Remove this layer</source>
   <translation>刪除此層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>Remove {layer}</source>
   <translation>刪除 {layer}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/layer_editor.py" />
   <source>+ Add layer</source>
   <translation>+ 新增一層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/role_editors.py" />
   <source>{count} {count:column|columns}</source>
   <translation>{count} 欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/role_editors.py" />
   <source>Choose a column</source>
   <translation>選擇一欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/designer/role_editors.py" />
   <source>{column} ({count} {count:class|classes})</source>
   <translation>{column}（{count} 類）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/autosave.py" />
   <source>Autosave cannot write to {folder}, so a crash would lose unsaved work. Save works as usual.</source>
   <translation>自動儲存無法寫入 {folder}，因此程式當機時未儲存的工作會遺失。手動儲存不受影響。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/export_preview.py" />
   <source>Save…</source>
   <translation>儲存…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/exporting.py" />
   <source>There is no trained network to export yet. Train it, or pause it.</source>
   <translation>還沒有訓練好的網路可供匯出。請先訓練，或暫停訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/exporting.py" />
   <source>Preparing the preview…</source>
   <translation>正在準備預覽…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/exporting.py" />
   <source>There is no trained network to report on yet. Train it, or pause it.</source>
   <translation>還沒有訓練好的網路可供產生報告。請先訓練，或暫停訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/generator.py" />
   <source>Make a data set</source>
   <translation>產生資料集</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/generator.py" />
   <source>Points</source>
   <translation>點數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/generator.py" />
   <source>Use these data</source>
   <translation>使用這些資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>The weights, one row for each unit</source>
   <translation>權重，每個神經元一列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>The biases, if there are any</source>
   <translation>偏權值（如果有）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Import a network</source>
   <translation>匯入網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Add data to score it on (optional)…</source>
   <translation>新增用於評估的資料（選用）…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Tables</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Import a weight file or a MATLAB network…</source>
   <translation>匯入權重檔案或 MATLAB 網路…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Networks</source>
   <translation>網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Layers</source>
   <translation>層數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Layer {number}</source>
   <translation>第 {number} 層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>If it was scaled to [−1, 1]: a row of minimum and maximum for each column</source>
   <translation>若曾正規化到 [−1, 1]：每個變數一列，寫出最小值和最大值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Input range</source>
   <translation>輸入範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Target range</source>
   <translation>目標範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Or paste its matrices. Layers, counting the output:</source>
   <translation>或貼上其矩陣。層數（含輸出層）：</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Import these matrices</source>
   <translation>匯入這些矩陣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/importer.py" />
   <source>Pasted network</source>
   <translation>貼上的網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>An image with its mask</source>
   <translation>影像及其遮罩</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>A photograph or a satellite image</source>
   <translation>照片或衛星影像</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>The same size, with a flat colour for each class</source>
   <translation>大小相同，每個類別塗一種純色</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Choose the image…</source>
   <translation>選擇影像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Choose the mask…</source>
   <translation>選擇遮罩…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>A network learns each pixel's class from the pixels around it, and then maps other images.</source>
   <translation>網路根據周圍的像素學習每個像素的類別，之後即可為其他影像產生分類圖。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Images</source>
   <translation>影像</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>Opening {file}…</source>
   <translation>正在開啟 {file}…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/mask_dialog.py" />
   <source>The classes are: {names}.</source>
   <translation>類別有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Tables, images and projects</source>
   <translation>表格、影像和專案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Open a folder with a subfolder of images for each class</source>
   <translation>開啟資料夾，其中每個類別各有一個影像子資料夾</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>clipboard</source>
   <translation>剪貼簿</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>The clipboard holds no table. Copy some cells first.</source>
   <translation>剪貼簿中沒有表格。請先複製一些儲存格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Read the file again</source>
   <translation>重新讀取檔案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Save the project</source>
   <translation>儲存專案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>{file} has changed since this window opened or saved it.</source>
   <translation>自本視窗開啟或儲存以來，{file} 已被修改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/opening_and_saving.py" />
   <source>Hand out the lesson</source>
   <translation>分發課程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Make patterns</source>
   <translation>建立樣本圖案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Blank grids</source>
   <translation>空白網格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Typed characters</source>
   <translation>輸入的字元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Characters</source>
   <translation>字元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Letters, digits or Chinese characters. Each becomes a pattern.</source>
   <translation>字母、數字或漢字。每個字元成為一個樣本圖案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose images…</source>
   <translation>選擇影像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Files</source>
   <translation>檔案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Cells across</source>
   <translation>橫向格數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Cells down</source>
   <translation>縱向格數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Use these patterns</source>
   <translation>使用這些圖案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose some images.</source>
   <translation>請選擇一些影像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Type some characters.</source>
   <translation>請輸入一些字元。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose images</source>
   <translation>選擇影像</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Choose at most {most} images.</source>
   <translation>最多可選擇 {most} 張影像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_maker.py" />
   <source>Reading images…</source>
   <translation>正在讀取影像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_sources.py" />
   <source>No font on this computer has the character “{character}”.</source>
   <translation>此電腦上的字型都沒有字元「{character}」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/pattern_sources.py" />
   <source>{file} could not be read as an image ({reason}).</source>
   <translation>無法把 {file} 作為影像讀取（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/recording.py" />
   <source>Recording {file}…</source>
   <translation>正在錄製 {file}…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Choose variables</source>
   <translation>選擇變數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Tick the inputs first, and the target last.</source>
   <translation>先勾選輸入，最後勾選目標。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Read these</source>
   <translation>讀取所選</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/files/variable_picker.py" />
   <source>Inputs: {inputs}. Target: {target}.</source>
   <translation>輸入：{inputs}。目標：{target}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Help</source>
   <translation>說明</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Search</source>
   <translation>搜尋</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Contents</source>
   <translation>目錄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Page</source>
   <translation>頁面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>Previous page</source>
   <translation>上一頁</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/browser.py" />
   <source>No page has all of these words.</source>
   <translation>沒有同時包含這些詞的頁面。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Getting started</source>
   <translation>入門</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Manual (in English)</source>
   <translation>手冊（英文）</translation>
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
   <translation>各模型通用的設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Takes: {allowed}.</source>
   <translation>可取的值：{allowed}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>Default: {value}.</source>
   <translation>預設值：{value}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/help/pages.py" />
   <source>It can change while training runs.</source>
   <translation>訓練過程中也可以更改。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/language.py" />
   <source>Follow the system's language</source>
   <translation>跟隨系統語言</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/capture.py" />
   <source>A button can change settings, but not the table. Undo the table's changes, or press “Start from here”.</source>
   <translation>按鈕可以更改設定，但不能更改表格。請復原對表格的更改，或按「以此為起點」。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/capture.py" />
   <source>Fix the problem shown on the left first.</source>
   <translation>請先解決左側顯示的問題。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Hand out…</source>
   <translation>分發…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Save one file that opens as this lesson, at its start.</source>
   <translation>儲存為一個檔案，開啟後就是這節課的起點。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Done</source>
   <translation>完成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Title</source>
   <translation>標題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Question</source>
   <translation>問題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>What to notice</source>
   <translation>觀察要點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>+ Add a thing to try</source>
   <translation>+ 新增一項嘗試</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Start from here</source>
   <translation>以此為起點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>First bring the window to what its button should show: change settings, train or step, and open a tab.</source>
   <translation>先把視窗調到該按鈕應當顯示的樣子：更改設定、訓練或單步執行，並開啟某一頁。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>The lesson opens with the present data, settings, views and speed, untrained.</source>
   <translation>課程開啟時使用目前的資料、設定、檢視和速度，且尚未訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Tick the settings that students see. With none ticked, they see all.</source>
   <translation>勾選學生能看到的設定。都不勾選則全部顯示。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Things to try</source>
   <translation>試一試</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>The start</source>
   <translation>起點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/editor.py" />
   <source>Controls</source>
   <translation>可調的設定</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Show</source>
   <translation>顯示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Sets {setting} to {value}.</source>
   <translation>把 {setting} 設為 {value}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Shows the {tab} tab.</source>
   <translation>顯示「{tab}」頁。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>What to do, and what will happen</source>
   <translation>要做什麼，會發生什麼</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>The button's label</source>
   <translation>按鈕上的文字</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Only show</source>
   <translation>只顯示</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Take phases</source>
   <translation>按階段前進</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Take steps</source>
   <translation>按步前進</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Take epochs</source>
   <translation>按回合前進</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>What the button does</source>
   <translation>按鈕的作用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>How many</source>
   <translation>次數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Open “This step”</source>
   <translation>開啟「本步計算」</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Try it</source>
   <translation>試試看</translation>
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
   <translation>刪除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Capture again</source>
   <translation>重新擷取</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Make this button lead to what the window shows now.</source>
   <translation>讓此按鈕重現視窗目前顯示的內容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Button</source>
   <translation>按鈕</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/fields.py" />
   <source>Action</source>
   <translation>動作</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/panel.py" />
   <source>Turn this project into a lesson: a question, and buttons that show the answer.</source>
   <translation>把此專案變成一節課：一個問題，再加幾個揭示答案的按鈕。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/panel.py" />
   <source>Write a lesson</source>
   <translation>編寫課程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/panel.py" />
   <source>Next lesson</source>
   <translation>下一課</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/player.py" />
   <source>This lesson keeps the weights of a network that has not been trained.</source>
   <translation>本課要保留權重，但網路尚未訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/lessons/player.py" />
   <source>This lesson presses a button that its network does not have.</source>
   <translation>本課要按的按鈕在其網路中不存在。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Find the best inputs</source>
   <translation>尋找最佳輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Click a point of the front, or choose it here. The first one shown is a compromise.</source>
   <translation>按一下前緣上的點，或在此選擇。最先顯示的是折衷解。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Point</source>
   <translation>點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Close</source>
   <translation>關閉</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Searching…</source>
   <translation>正在搜尋…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Choose an aim, and press Search. Two aims give a Pareto front.</source>
   <translation>選擇最佳化目標，然後按「搜尋」。兩個目標會得到柏拉圖前緣。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs.py" />
   <source>Save the best inputs</source>
   <translation>儲存最佳輸入</translation>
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
   <translation>達到</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>No second aim</source>
   <translation>無第二目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Aim</source>
   <translation>最佳化目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Choose a column, or type a formula such as 2*a + b.</source>
   <translation>選擇一欄，或輸入公式，如 2*a + b。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Column or formula</source>
   <translation>欄或公式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Any number</source>
   <translation>連續取值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Whole numbers</source>
   <translation>整數</translation>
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
   <translation>每行一個，如 a + b &lt;= 1。可以使用輸入和預測結果的欄名。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Constraints</source>
   <translation>限制條件</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Stay near the data</source>
   <translation>限制在資料附近</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Aims</source>
   <translation>最佳化目標</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/best_inputs_form.py" />
   <source>Inputs and their bounds</source>
   <translation>輸入及其上下限</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Band</source>
   <translation>預報區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>No band</source>
   <translation>無區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Steps ahead</source>
   <translation>預報步數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Back-testing for the band…</source>
   <translation>正在回測以確定區間…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Forecasting…</source>
   <translation>正在預報…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>There is no forecast. The reason is below.</source>
   <translation>無法預報，原因見下方。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>Save the forecast</source>
   <translation>儲存預報</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/forecast.py" />
   <source>New rows</source>
   <translation>新資料</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Map an image</source>
   <translation>產生分類圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>The map</source>
   <translation>分類圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Choose an image like the one used for training.</source>
   <translation>請選擇一張與訓練影像類似的影像。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Pixel size</source>
   <translation>像素大小</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>A pixel's side on the ground, to give the areas in square kilometres.</source>
   <translation>像素在地面上的邊長，用於以平方公里給出面積。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Unknown</source>
   <translation>未知</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Choose an image…</source>
   <translation>選擇影像…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Mapping {file}…</source>
   <translation>正在為 {file} 產生分類圖…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Class</source>
   <translation>類別</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Pixels</source>
   <translation>像素數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/image_map.py" />
   <source>Save the map</source>
   <translation>儲存分類圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>No file could be predicted.</source>
   <translation>沒有可以預測的檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Scenarios</source>
   <translation>情境比較</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Compare with another file…</source>
   <translation>與另一個檔案比較…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Clear</source>
   <translation>清除</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Forget these files, and type rows.</source>
   <translation>清除這些檔案，改為輸入樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/scenario_card.py" />
   <source>Predicting…</source>
   <translation>正在預測…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/spread_card.py" />
   <source>The predictions of each restart</source>
   <translation>各次重啟的預測結果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/spread_card.py" />
   <source>Row {row} · {summary}</source>
   <translation>樣本 {row} · {summary}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Rows to predict</source>
   <translation>要預測的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>the typed rows</source>
   <translation>輸入的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Predict a file…</source>
   <translation>批次預測檔案…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Map an image…</source>
   <translation>產生分類圖…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Find the best inputs…</source>
   <translation>尋找最佳輸入…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Give each prediction a range that holds this share of new values.</source>
   <translation>為每個預測結果給出一個範圍，它能依此比例涵蓋新資料。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Interval</source>
   <translation>預測區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>No interval</source>
   <translation>無預測區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Type or paste new rows</source>
   <translation>輸入或貼上新的樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Predict a file</source>
   <translation>批次預測檔案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Images and tables</source>
   <translation>影像和表格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Predictions for {file}</source>
   <translation>{file} 的預測結果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Type a row above, or choose a file.</source>
   <translation>請在上方輸入一個樣本，或選擇檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/predict/tab.py" />
   <source>Save the predictions</source>
   <translation>儲存預測結果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Run</source>
   <translation>執行</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Views</source>
   <translation>檢視</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Leave</source>
   <translation>離開</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Leave (Esc)</source>
   <translation>離開（Esc）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/presentation.py" />
   <source>Blank screen</source>
   <translation>黑畫面</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Varying the inputs…</source>
   <translation>正在分析各輸入…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Cancelled. Choose from the list to start again.</source>
   <translation>已取消。在清單中再選一次即可重新開始。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Measure of importance</source>
   <translation>重要性的度量方法</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Shuffling each input…</source>
   <translation>正在逐個打亂輸入…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Partial dependence</source>
   <translation>部分相依圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>Second input</source>
   <translation>第二個輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/explain_pages.py" />
   <source>No second input</source>
   <translation>無第二個輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Figure</source>
   <translation>圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Scatter plot</source>
   <translation>散佈圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Regression panels</source>
   <translation>迴歸圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>By sample</source>
   <translation>逐樣本對比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/fit_pages.py" />
   <source>Error histogram</source>
   <translation>誤差直方圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/input_pages.py" />
   <source>Response curve</source>
   <translation>反應曲線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/input_pages.py" />
   <source>Put each input back at its median, or its most frequent label.</source>
   <translation>把各輸入恢復為其中位數或最常見的標籤。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/input_pages.py" />
   <source>Inputs that matter less stay at their usual values.</source>
   <translation>不太重要的輸入保持其通常的值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/intervals_page.py" />
   <source>Intervals</source>
   <translation>區間</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/intervals_page.py" />
   <source>Calibrating…</source>
   <translation>正在校準…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>Each cluster's means: blue is above the whole table's, orange below. Click to select its rows.</source>
   <translation>各群集的平均值：藍色高於全表平均，橙色低於全表平均。按一下可選取該群集的樣本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>km²</source>
   <translation>km²</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>Area</source>
   <translation>面積</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/pages.py" />
   <source>Each zone's share of the area that the rows enclose.</source>
   <translation>各分區在資料點所圍區域中的面積占比。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>ROC</source>
   <translation>ROC</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Search hidden sizes</source>
   <translation>搜尋隱藏層規模</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Compare smaller and larger networks in the Compare tab.</source>
   <translation>在「比較」頁中對比更小和更大的網路。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Confusion</source>
   <translation>混淆矩陣</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Over time</source>
   <translation>歷線</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Fit</source>
   <translation>擬合</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Dependence</source>
   <translation>部分相依</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>What if</source>
   <translation>假設分析</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Pulse</source>
   <translation>脈衝響應</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>Zone map</source>
   <translation>分區圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/tab.py" />
   <source>There is no map: it needs predictions at places that enclose an area.</source>
   <translation>沒有地圖：需要在能圍成一片區域的若干地點上有預測結果。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/time_pages.py" />
   <source>Test period only</source>
   <translation>只看測試期</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/time_pages.py" />
   <source>Sending a pulse through each input…</source>
   <translation>正在計算各輸入的脈衝響應…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/results/time_pages.py" />
   <source>All inputs</source>
   <translation>全部輸入</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/authoring.py" />
   <source>Edit the lesson</source>
   <translation>編輯課程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/authoring.py" />
   <source>Button {number} would not work from this start. Delete it first. {reason}</source>
   <translation>從這個起點出發，按鈕 {number} 將無法使用。請先刪除它。{reason}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/frame.py" />
   <source>Committee of {members}</source>
   <translation>集成：{members}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/frame.py" />
   <source>Trying a committee of {members}</source>
   <translation>正在嘗試集成：{members}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/frame.py" />
   <source>One small network, then a committee</source>
   <translation>先訓練單一小網路，再訓練集成</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/session/session.py" />
   <source>Adopt {name}, seed {seed}</source>
   <translation>採用 {name}，種子 {seed}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/shortcut.py" />
   <source>The program {name} was not found. Install nnstudio again.</source>
   <translation>找不到程式 {name}。請重新安裝 nnstudio。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/shortcut.py" />
   <source>The menu entry could not be changed ({reason}).</source>
   <translation>無法更改選單項目（{reason}）。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Open a file…</source>
   <translation>開啟檔案…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Back to my work</source>
   <translation>返回目前工作</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Drop your data here</source>
   <translation>把資料拖放到這裡</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>CSV, Excel, .mat, images or a project</source>
   <translation>CSV、Excel、.mat、影像或專案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>or paste cells with {keys}</source>
   <translation>或按 {keys} 貼上儲存格</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Design a classical neural network, and watch it learn.</source>
   <translation>設計一個經典類神經網路，看它如何學習。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Search the lessons</source>
   <translation>搜尋課程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Topic</source>
   <translation>主題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>All topics</source>
   <translation>全部主題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>No lesson matches.</source>
   <translation>沒有符合的課程。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Or start from a lesson</source>
   <translation>或從一節課開始</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/page.py" />
   <source>Recent</source>
   <translation>最近使用</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>The studio closed before this work was saved.</source>
   <translation>軟體關閉時，這項工作尚未儲存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>Recover</source>
   <translation>恢復</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>Discard</source>
   <translation>捨棄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/start/recovery_offers.py" />
   <source>Discard for good</source>
   <translation>永久捨棄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/member_bar.py" />
   <source>The prediction is the sum of each member's output times its share.</source>
   <translation>預測結果是各成員的輸出乘以其份額之和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Copy text</source>
   <translation>複製文字</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Copy LaTeX</source>
   <translation>複製 LaTeX</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Square brackets gather the remaining terms.</source>
   <translation>方括號內是其餘各項之和。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>The inputs appear here as the network gets them, after scaling.</source>
   <translation>這裡顯示正規化之後、網路實際得到的輸入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Pause, or lower the speed, to see the arithmetic of each step.</source>
   <translation>暫停或降低速度，即可看到每一步的計算過程。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/step.py" />
   <source>Press Step to see the arithmetic of one step, with its real numbers.</source>
   <translation>按「單步」，即可看到一步的計算過程及實際數值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/tab.py" />
   <source>Choose what to watch under Views.</source>
   <translation>請在「檢視」中選擇要觀察的內容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/tab.py" />
   <source>Back to all the views</source>
   <translation>返回全部檢視</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/tab.py" />
   <source>Fill the window</source>
   <translation>填滿視窗</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Select rows</source>
   <translation>選擇樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Move points</source>
   <translation>移動點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Erase points</source>
   <translation>擦除點</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Record as GIF…</source>
   <translation>錄製為 GIF…</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>What the mouse does to the points. Edits change the table.</source>
   <translation>滑鼠對點執行的操作。編輯會改變表格。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/view_card.py" />
   <source>Draw {what}</source>
   <translation>繪製：{what}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Type a number.</source>
   <translation>請輸入數字。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Let it learn</source>
   <translation>恢復學習</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Freeze</source>
   <translation>凍結</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Cut</source>
   <translation>剪斷</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weight_popup.py" />
   <source>Remove the layer</source>
   <translation>刪除該層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Input scaling: (raw − offset) × gain</source>
   <translation>輸入正規化：(原始值 − 偏移量) × 增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Target scaling: (raw − offset) × gain</source>
   <translation>目標正規化：(原始值 − 偏移量) × 增益</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>One row for each unit. Double-click a weight to change it. Grey ones are frozen.</source>
   <translation>每個神經元一列。按兩下權重即可修改。灰色的已凍結。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>One row for each unit.</source>
   <translation>每個神經元一列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Make these the initial weights, to train them further on other rows.</source>
   <translation>把這些權重設為初始權重，以便用其他的樣本繼續訓練。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Start from these</source>
   <translation>設為初始權重</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Set {weight}</source>
   <translation>設定 {weight}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>A weight must be a number, and “{text}” is not.</source>
   <translation>權重必須是數字，而「{text}」不是。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/train/weights.py" />
   <source>Select some weights in the tables first.</source>
   <translation>請先在表格中選擇一些權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/widgets/fields.py" />
   <source>Choices</source>
   <translation>選項</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>&amp;View</source>
   <translation>檢視(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Present</source>
   <translation>簡報</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Follow the system's theme</source>
   <translation>跟隨系統主題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Light theme</source>
   <translation>淺色主題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Dark theme</source>
   <translation>深色主題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>&amp;Help</source>
   <translation>說明(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Help on this page</source>
   <translation>本頁說明</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Guide</source>
   <translation>指南</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>About nnstudio</source>
   <translation>關於 nnstudio</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>Record as GIF</source>
   <translation>錄製為 GIF</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>The network changed meanwhile. Record it again.</source>
   <translation>網路在此期間已改變。請重新錄製。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/window.py" />
   <source>A simulator of the classical neural networks. It never uses the network.</source>
   <translation>經典類神經網路的模擬軟體。它從不連線上網。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/workbench.py" />
   <source>Explanations</source>
   <translation>講解</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/workbench.py" />
   <source>Lesson</source>
   <translation>課程</translation>
  </message>
  <message>
   <location filename="../../nnstudio/gui/workbench.py" />
   <source>This step</source>
   <translation>本步計算</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/__init__.py" />
   <source>A network is imported from one of these: {kinds}.</source>
   <translation>可以從以下類型的檔案匯入網路：{kinds}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/__init__.py" />
   <source>{file} is damaged, or holds no weights that can be read.</source>
   <translation>{file} 已損壞，或其中沒有可讀取的權重。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>The transfer function {name} cannot be imported. These can: {names}.</source>
   <translation>無法匯入轉移函數 {name}。可以匯入的有：{names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>{file} has weights or scaling that are not finite numbers.</source>
   <translation>{file} 的權重或正規化參數中有非有限數。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>{file} has {count} {count:column|columns}. The network needs its {inputs} {inputs:input|inputs}, then its {targets} {targets:target|targets}.</source>
   <translation>{file} 有 {count} 欄。網路需要先是 {inputs} 個輸入，再是 {targets} 個目標。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/document.py" />
   <source>“{column}” holds {names}, which the network does not know.</source>
   <translation>「{column}」中有網路不認識的 {names}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{file} is in MATLAB's 7.3 format. Save it again with -v7.</source>
   <translation>{file} 是 MATLAB 7.3 格式。請用 -v7 重新儲存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{file} holds no network object that can be read. In MATLAB: s = struct(net); save net.mat s</source>
   <translation>{file} 中沒有可讀取的網路物件。請在 MATLAB 中執行：s = struct(net); save net.mat s</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{file} holds several networks: {names}. Save the one you want in a file of its own.</source>
   <translation>{file} 中有多個網路：{names}。請把需要的那個單獨儲存為一個檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>This network uses {what}, which cannot be imported.</source>
   <translation>此網路使用了{what}，無法匯入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>several input sources</source>
   <translation>多個輸入源</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>an output other than its last layer</source>
   <translation>最後一層以外的輸出</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>feedback links</source>
   <translation>回饋連結</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>delays</source>
   <translation>延遲</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>This network has no input weights yet. Train it and save it again.</source>
   <translation>此網路還沒有輸入權重。請先訓練，再重新儲存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>removeconstantrows on its outputs</source>
   <translation>作用於輸出的 removeconstantrows</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/matlab.py" />
   <source>{name} on a constant column</source>
   <translation>作用於常數欄的 {name}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/members.py" />
   <source>The file lists the array {name}, but does not hold it.</source>
   <translation>檔案列出了陣列 {name}，但其中沒有這個陣列。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/members.py" />
   <source>The members' shares must be 0 or more and add up to 1. These add up to {total}.</source>
   <translation>各成員的占比須不小於 0，且總和為 1。這裡的總和為 {total}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>These weights were saved by a newer nnstudio. Update the studio to import them.</source>
   <translation>這些權重是由較新版本的 nnstudio 儲存的。請更新後再匯入。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>A network that learned a logarithm or differences cannot be imported. Open its project instead.</source>
   <translation>學習對數或差分的網路無法匯入。請改為開啟它的專案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>A {model} network that recalls its inputs cannot be imported. Open its project instead.</source>
   <translation>回憶自身輸入的 {model} 網路無法匯入。請改為開啟其專案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/own.py" />
   <source>A {model} machine is bound to its table, so it cannot be imported. Open its project instead.</source>
   <translation>{model} 與其表格是綁定的，無法匯入。請改為開啟其專案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} has something other than numbers in “{text}”.</source>
   <translation>{name} 的「{text}」中有不是數字的內容。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>Row {row} of {name} has {count} {count:number|numbers}, and its first row has {first}.</source>
   <translation>{name} 的第 {row} 列有 {count} 個數，而第一列有 {first} 個。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} is empty. Paste its numbers.</source>
   <translation>{name} 為空。請貼上其數值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} is {rows}×{columns}, but must be {units}×{reads}: a row for each number of {bias}, and a column for each value that the layer reads.</source>
   <translation>{name} 是 {rows}×{columns}，而應為 {units}×{reads}：{bias} 的每個數對應一列，該層讀取的每個值對應一欄。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>The input range</source>
   <translation>輸入範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>The target range</source>
   <translation>目標範圍</translation>
  </message>
  <message>
   <location filename="../../nnstudio/importing/pasted.py" />
   <source>{name} must be {count}×2: for each column, a row of its minimum and then its maximum.</source>
   <translation>{name} 應為 {count}×2：每個變數一列，先最小值，後最大值。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>One layer</source>
   <translation>單層網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Training well</source>
   <translation>訓練技巧</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Sequences</source>
   <translation>時間序列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Radial basis networks</source>
   <translation>徑向基底網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Associative memory</source>
   <translation>聯想記憶</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Simulated annealing</source>
   <translation>模擬退火</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Competition and maps</source>
   <translation>競爭學習與映射</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Adaptive resonance</source>
   <translation>適應性共振</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Case studies</source>
   <translation>應用案例</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Predict</source>
   <translation>預測</translation>
  </message>
  <message>
   <location filename="../../nnstudio/lessons/lesson.py" />
   <source>Compare</source>
   <translation>比較</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>A project cannot be saved as {file}. End the name in .nns.</source>
   <translation>專案不能儲存為 {file}。檔名請以 .nns 結尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} is damaged: its network cannot be made. {reason}</source>
   <translation>{file} 已損壞：無法建構其中的網路。{reason}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} is damaged, or is not an nnstudio project. It has not been changed; try another copy.</source>
   <translation>{file} 已損壞，或不是 nnstudio 專案。該檔案未被改動；請試試其他副本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} unpacks to more than the limit of 4 GB. Try another copy.</source>
   <translation>{file} 解壓縮後超過 4 GB 的上限。請試試其他副本。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/project/__init__.py" />
   <source>{file} was saved by a newer nnstudio. Update the studio to open it.</source>
   <translation>{file} 是由較新版本的 nnstudio 儲存的。請更新後再開啟。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/cells/lattice.py" />
   <source>unit {unit}, rows: {count}</source>
   <translation>神經元 {unit}，{count} 個樣本</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/cells/sheet.py" />
   <source>Rows not shown: {count}</source>
   <translation>未顯示的列數：{count}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/cells/tiles.py" />
   <source>row {row}, column {column}</source>
   <translation>第 {row} 列，第 {column} 欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>Add a unit</source>
   <translation>新增神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>Remove a unit</source>
   <translation>刪除神經元</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>Add a layer here</source>
   <translation>在此新增一層</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>unit {number}</source>
   <translation>神經元 {number}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>bias</source>
   <translation>偏權值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>{weight} (frozen)</source>
   <translation>{weight}（已凍結）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>{shown} of {size} shown</source>
   <translation>顯示 {shown}/{size}</translation>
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
   <translation>依層縮放</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>not finite</source>
   <translation>非有限數</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>positive</source>
   <translation>正</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>negative</source>
   <translation>負</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/diagram.py" />
   <source>frozen</source>
   <translation>凍結</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>This view has no numbers to save yet. {advice}</source>
   <translation>此檢視還沒有可儲存的資料。{advice}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>series</source>
   <translation>數列</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>value</source>
   <translation>值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>series {number}</source>
   <translation>數列 {number}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>name</source>
   <translation>名稱</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>shading</source>
   <translation>底色</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>share of class {number}</source>
   <translation>類別 {number} 的占比</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>column</source>
   <translation>欄</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>pixel {row}, {column}</source>
   <translation>像素 {row}, {column}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>tile</source>
   <translation>圖塊</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/figure_table.py" />
   <source>title</source>
   <translation>標題</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/plots/legend.py" />
   <source>+{count} more</source>
   <translation>另有 {count} 項</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/plots/plot.py" />
   <source>class {number}</source>
   <translation>類別 {number}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/render/saving.py" />
   <source>A figure cannot be saved as {file}. End the name in .png, .pdf or .csv.</source>
   <translation>圖形無法儲存為 {file}。名稱應以 .png、.pdf 或 .csv 結尾。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/error_log.py" />
   <source>Something went wrong inside the studio ({kind}). Your work can still be saved. The details are in {file}</source>
   <translation>軟體內部出錯（{kind}）。您的工作仍然可以儲存。詳細資訊見 {file}</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/error_log.py" />
   <source>Something went wrong inside the studio ({kind}). Your work can still be saved.</source>
   <translation>軟體內部出錯（{kind}）。您的工作仍然可以儲存。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a project</source>
   <translation>專案</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>exported weights</source>
   <translation>匯出的權值</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>an exported network</source>
   <translation>匯出的網路</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a report</source>
   <translation>報告</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a figure</source>
   <translation>圖表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a map of an image</source>
   <translation>影像的分類圖</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>an animation</source>
   <translation>動畫</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>predictions</source>
   <translation>預測結果</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a table of clusters</source>
   <translation>分群表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>a comparison of methods</source>
   <translation>方法對比表</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>data or text</source>
   <translation>資料或文字</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/file_kinds.py" />
   <source>other content</source>
   <translation>其他內容</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>{file} could not be opened ({reason}). Check the name, and close it in other programs.</source>
   <translation>無法開啟 {file}（{reason}）。請檢查名稱，並在其他程式中關閉它。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>Writing to {file} would overwrite an input. Choose another name.</source>
   <translation>寫入 {file} 會覆寫輸入檔案。請換一個名稱。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>{file} holds {content}, which this would overwrite. Choose another name, or delete the file first.</source>
   <translation>{file} 中存有{content}，寫入會將其覆寫。請換一個檔名，或先刪除該檔案。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/files.py" />
   <source>{file} could not be written ({reason}). Choose another folder or name.</source>
   <translation>無法寫入 {file}（{reason}）。請另選資料夾或名稱。</translation>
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
   <translation>其說明中所述的形式</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>a whole number ({limits})</source>
   <translation>整數（{limits}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>a number ({limits})</source>
   <translation>數值（{limits}）</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>{number}, or one of {choices}</source>
   <translation>{number}，或 {choices} 之一</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>The setting {name} cannot be “{value}”. It takes {allowed}.</source>
   <translation>設定 {name} 不能為「{value}」。可取的值：{allowed}。</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>{owner} has no setting “{name}”. Did you mean {close}?</source>
   <translation>{owner} 沒有「{name}」這項設定。您是指 {close} 嗎？</translation>
  </message>
  <message>
   <location filename="../../nnstudio/support/settings.py" />
   <source>{owner} has no setting “{name}”. Its settings are: {names}.</source>
   <translation>{owner} 沒有「{name}」這項設定。它的設定有：{names}。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>A logic gate by hand</source>
   <translation>手工搭建邏輯閘</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>One threshold unit starts out as AND. Which single number turns it into OR?</source>
   <translation>一個閾值神經元起初是及閘（AND）。只改哪一個數，就能把它變成或閘（OR）？</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Try each row of OR's truth table. With the weights 1 and 1 and the threshold 2, two rows come out wrong.</source>
   <translation>逐列檢驗 OR 的真值表。權重為 1 和 1、閾值為 2 時，有兩列出錯。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Try the rows</source>
   <translation>逐列檢驗</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Lower the threshold θ from 2 to 1. The boundary shifts, and every row is right.</source>
   <translation>把閾值 θ 從 2 降到 1。分界線隨之平移，每一列都正確了。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Lower θ</source>
   <translation>降低 θ</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Leave θ at 2, and raise both weights to 2 instead. That is OR too.</source>
   <translation>θ 保持為 2，改為把兩個權重都增大到 2。這同樣是 OR。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>Raise the weights</source>
   <translation>增大權重</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>The unit fires when its weighted sum reaches the threshold. Only their ratio matters, so many sets of numbers make the same gate. Nothing here learns: you set them.</source>
   <translation>加權和達到閾值時，神經元就激發。起作用的只是權重與閾值之比，因此許多組數都能構成同一個閘。這裡沒有學習：數值都由您來設定。</translation>
  </message>
  <message>
   <location filename="../../samples/mp-gate/sample.toml" />
   <source>The truth table of OR.</source>
   <translation>OR 的真值表。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>The perceptron finds a line</source>
   <translation>感知機找出一條直線</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Each mistake nudges the decision boundary. How many does it take to separate four points?</source>
   <translation>每錯一次，分界線就挪動一點。要錯幾次才能分開四個點？</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Show it the first point, (2, 2). It predicts 1 instead of 0, so the point is subtracted from the weights.</source>
   <translation>輸入第一個點 (2, 2)。本該輸出 0 卻輸出了 1，於是從權重中減去這個點。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>One step</source>
   <translation>走一步</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Train. Three corrections give the weights −2 and −3, and the bias 1.</source>
   <translation>訓練。經過三次修正，權重為 −2 和 −3，偏權值為 1。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Halve the learning rate. The weights halve too, so the boundary is the same.</source>
   <translation>把學習率減半。權重也隨之減半，因此分界線不變。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>Halve the rate</source>
   <translation>學習率減半</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>A correct prediction changes nothing. A wrong one adds or subtracts the input itself. If any line separates the classes, this rule finds one in a finite number of steps.</source>
   <translation>分類正確時權重不變，出錯時就加上或減去輸入本身。只要兩類線性可分，此規則就能在有限步內找到一條分界線。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-line/sample.toml" />
   <source>A worked example after Demuth and Beale, Neural Network Toolbox User's Guide.</source>
   <translation>例題，參照 Demuth 和 Beale 的 Neural Network Toolbox User's Guide。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>One unit cannot do XOR</source>
   <translation>單個神經元無法解決 XOR</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>The perceptron rule always finds a separating line if there is one. What does it do when there is none?</source>
   <translation>只要存在分界直線，感知機規則總能找到。如果不存在，它會怎樣？</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Train. The boundary keeps jumping, and some row is always wrong.</source>
   <translation>訓練。分界線不停跳動，總有某個樣本是錯的。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Allow 1000 epochs instead of 25. It does not help.</source>
   <translation>把 25 回合放寬到 1000 回合。無濟於事。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Train for longer</source>
   <translation>訓練更久</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>Put 20 fixed random units in front, as Rosenblatt did. Through them, the same rule gets every row right.</source>
   <translation>像 Rosenblatt 那樣，在前面加 20 個固定的隨機神經元。借助它們，同一條規則就能使每個樣本都正確。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>One unit draws one straight boundary, and no straight line separates XOR. More training cannot help. Another layer can.</source>
   <translation>一個神經元只能形成一條直線分界，而 XOR 是線性不可分的。多訓練沒有用，再加一層才有用。</translation>
  </message>
  <message>
   <location filename="../../samples/perceptron-xor/sample.toml" />
   <source>The truth table of exclusive or.</source>
   <translation>XOR 的真值表。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Adapting row by row</source>
   <translation>逐樣本調適</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>A linear unit predicts each row first, and learns from it afterwards. How fast do its predictions catch up?</source>
   <translation>線性神經元對每個樣本先給出輸出，再從中學習。它的輸出多快能跟上目標？</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Show it the four rows, one at a time. The outputs are 0, 2, 6 and 5.8, and the errors 4, 3, 1 and 1.2.</source>
   <translation>依次輸入四個樣本。輸出為 0、2、6 和 5.8，誤差為 4、3、1 和 1.2。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Adapt</source>
   <translation>逐樣本學習</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Follow the arithmetic of the first row. An error of 4 moves the weights from 0 to 0.4 and 0.8.</source>
   <translation>跟著算一遍第一個樣本。誤差 4 使權重從 0 變為 0.4 和 0.8。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Set the learning rate to 0. Nothing is learned, and the outputs stay at 0.</source>
   <translation>把學習率設為 0。什麼也學不到，輸出始終為 0。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Rate 0</source>
   <translation>學習率 0</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Solve by least squares instead. One step finds the exact rule, t = 2 x1 + x2.</source>
   <translation>改用最小平方法求解。一步就找到了精確的規律：t = 2 x1 + x2。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Least squares</source>
   <translation>最小平方法</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>Each prediction is made before the weights learn from its row. The change is the rate × the error × the input, so it shrinks as the predictions improve.</source>
   <translation>每個輸出都是在權重學習該樣本之前給出的。變化量 = 學習率 × 誤差 × 輸入，因此輸出越準，變化越小。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-adapt/sample.toml" />
   <source>The adapt example of neural network courses, after Demuth and Beale.</source>
   <translation>類神經網路教材中的 adapt 例題，參照 Demuth 和 Beale。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>How fast can Adaline learn?</source>
   <translation>Adaline 能學多快？</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>A larger learning rate is faster, up to a limit that the inputs alone decide. Where is it?</source>
   <translation>學習率越大越快，但有一個只由輸入決定的上限。上限在哪裡？</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Train at the automatic rate, 0.019 (maxlinlr). The error falls in every epoch, and meets the goal in 128.</source>
   <translation>用自動選擇的學習率 0.019（maxlinlr）訓練。誤差每回合都下降，128 回合達到目標。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Raise the rate to 0.03. Now 81 epochs are enough.</source>
   <translation>把學習率提高到 0.03。現在 81 回合就夠了。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Rate 0.03</source>
   <translation>學習率 0.03</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Raise it to 0.04, just over twice the automatic rate. The error grows without limit.</source>
   <translation>再提高到 0.04，剛好超過自動值的兩倍。誤差無限增大。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>Rate 0.04</source>
   <translation>學習率 0.04</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>The error of a linear unit is a bowl with one bottom. Past twice the automatic rate, each step overshoots the bottom by more than it gains.</source>
   <translation>線性神經元的誤差曲面是只有一個底的碗。學習率超過自動值的兩倍後，每一步都衝過碗底，落得比原來更遠。</translation>
  </message>
  <message>
   <location filename="../../samples/adaline-rate/sample.toml" />
   <source>The first four of five points printed in neural network courses.</source>
   <translation>類神經網路教材中所列五個點的前四個。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>A delay line</source>
   <translation>延遲線</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Give a linear unit the weight 1 on its present input and 2 on the input before. Does the order of the rows matter?</source>
   <translation>讓一個線性神經元對目前輸入的權重為 1，對前一個輸入的權重為 2。各樣本的順序有影響嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Feed in the sequence 1 2 3 4. The outputs are 1 4 7 10.</source>
   <translation>輸入序列 1 2 3 4。輸出是 1 4 7 10。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>One sequence</source>
   <translation>一個序列</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Feed in the same numbers as independent rows. The delay holds 0 each time, so the outputs are 1 2 3 4.</source>
   <translation>把同樣的數作為相互獨立的樣本輸入。延遲中每次都是 0，因此輸出是 1 2 3 4。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Independent rows</source>
   <translation>各樣本獨立</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Run 4 3 2 1 beside the first sequence. It has its own past, and gives 4 11 8 5.</source>
   <translation>在第一個序列之外再輸入 4 3 2 1。它有自己的歷史，得到 4 11 8 5。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Two sequences</source>
   <translation>兩個序列</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>Forget the weights, and learn them from the two sequences. They come back as 1 and 2.</source>
   <translation>清除權重，再從這兩個序列中學習。學到的仍是 1 和 2。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>With a delay line, an output depends on what came before: y(t) = x(t) + 2 x(t−1). The same numbers give other outputs in another order.</source>
   <translation>有了延遲線，輸出就取決於之前的輸入：y(t) = x(t) + 2 x(t−1)。同樣的數換個順序，輸出就不同。</translation>
  </message>
  <message>
   <location filename="../../samples/delay-line/sample.toml" />
   <source>The delay example of neural network courses, after Demuth and Beale.</source>
   <translation>類神經網路教材中的延遲例題，參照 Demuth 和 Beale。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>An adaptive filter</source>
   <translation>適應性濾波器</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>A line adds two echoes to whatever is sent. Can one linear unit with a delay line find them, in a single pass?</source>
   <translation>一條線路會給傳送的訊號疊加兩個回聲。一個帶延遲線的線性神經元能只學一遍就找出它們嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Train. The output closes in on what was heard, one row at a time.</source>
   <translation>訓練。輸出逐步逼近接收到的訊號。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Read the weights. They are within 0.02 of the line's own 0.8, −0.5 and 0.3.</source>
   <translation>查看權重。它們與線路本身的 0.8、−0.5 和 0.3 相差不到 0.02。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Show the weights</source>
   <translation>查看權重</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Give it two more delays than it needs. The spare weights end near 0.</source>
   <translation>多給它兩個用不著的延遲。多餘的權重最終接近 0。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Add two delays</source>
   <translation>增加兩個延遲</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Raise the learning rate to 3. Training diverges.</source>
   <translation>把學習率提高到 3。訓練發散。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Rate 3</source>
   <translation>學習率 3</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>The weights become a copy of the line's echoes. Since the filter learns from every row as it arrives, it needs no separate training period.</source>
   <translation>權重成了線路回聲的副本。濾波器每收到一個樣本就學習一次，因此不需要單獨的訓練階段。</translation>
  </message>
  <message>
   <location filename="../../samples/adaptive-filter/sample.toml" />
   <source>Synthetic: heard(t) = 0.8 sent(t) − 0.5 sent(t−1) + 0.3 sent(t−2), with noise of 0.02.</source>
   <translation>合成資料：heard(t) = 0.8 sent(t) − 0.5 sent(t−1) + 0.3 sent(t−2)，雜訊為 0.02。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Learning from reward alone</source>
   <translation>只靠獎勵的強化學習</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>This unit guesses, and hears only “right” or “wrong”. Can it learn OR without being shown a target?</source>
   <translation>在強化學習（再勵學習）中，神經元隨機試探，只被告知「對」或「錯」。不給它目標輸出，它能學會 OR 嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Let it guess once. At first it is right only half the time.</source>
   <translation>讓它猜一次。起初它只有一半的機會猜對。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>One guess</source>
   <translation>猜一次</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Train. The probability of a reward climbs from 50% to over 90%.</source>
   <translation>訓練。獲得獎勵的機率從 50% 升到 90% 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Change the seed. The guesses differ, and the same gate is learned.</source>
   <translation>換一個亂數種子。猜測的過程不同，學到的卻是同一個閘。</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>Other guesses</source>
   <translation>換一組猜測</translation>
  </message>
  <message>
   <location filename="../../samples/reward-or/sample.toml" />
   <source>A reward makes the last guess likelier, and a penalty makes it a little less likely. That takes hundreds of guesses, where a perceptron that is shown the target needs a handful.</source>
   <translation>獎勵使剛才的猜測更可能出現，懲罰使它的可能性略微降低。這需要猜幾百次，而看得到目標的感知機只需幾次。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Each hidden unit passes its weighted sum through a transfer function. How does that function's shape show in the fit?</source>
   <translation>每個隱藏神經元都把加權和送入轉移函數。這個函數的形狀會怎樣體現在擬合結果中？</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Four S-shaped tansig units add up to a smooth wave.</source>
   <translation>四個 S 形的 tansig 神經元疊加成一條平滑的波形。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try tansig</source>
   <translation>試試 tansig</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>A poslin unit is a ramp with a corner. The fit is made of straight pieces, and is rougher.</source>
   <translation>poslin 神經元是帶一個拐角的斜坡。擬合曲線由直線段組成，比較粗糙。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try poslin</source>
   <translation>試試 poslin</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>A radbas unit is a bump. Bumps make a smooth wave too.</source>
   <translation>radbas 神經元是鐘形的。鐘形也能拼出平滑的波形。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try radbas</source>
   <translation>試試 radbas</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>A purelin unit is a straight line. However many there are, their sum is one straight line.</source>
   <translation>purelin 神經元是一條直線。不論有多少個，加起來仍是一條直線。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Try purelin</source>
   <translation>試試 purelin</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>The output is a weighted sum of the hidden units' curves. Without a bend in them, a hidden layer adds nothing.</source>
   <translation>輸出是各隱藏神經元曲線的加權和。如果這些曲線沒有彎曲，隱藏層就毫無作用。</translation>
  </message>
  <message>
   <location filename="../../samples/transfer-functions/sample.toml" />
   <source>Synthetic: one period of a sine wave.</source>
   <translation>合成資料：正弦波的一個週期。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>XOR, one pattern at a time</source>
   <translation>逐個樣本學習 XOR</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>No straight line separates XOR. How does a hidden layer learn it, one small correction after another?</source>
   <translation>沒有直線能分開 XOR。隱藏層是怎樣靠一次次小的修正學會它的？</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>Present one pattern. This step shows the forward pass, the error, the backward pass and the update. Check a sum with a calculator.</source>
   <translation>輸入一個樣本。「本步計算」會顯示正向傳遞、誤差、倒傳遞和更新。請用計算機驗算其中一式。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>The error reaches the goal after about 1,000 epochs, and all four rows are right.</source>
   <translation>約 1000 回合後誤差達到目標，四個樣本全部正確。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>Take the hidden layer away. One unit can only draw one line, so its outputs stay near 0.5.</source>
   <translation>去掉隱藏層。一個神經元只能畫一條直線，因此輸出始終在 0.5 附近。</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>No hidden layer</source>
   <translation>不用隱藏層</translation>
  </message>
  <message>
   <location filename="../../samples/xor/sample.toml" />
   <source>Each hidden unit draws one line, and the output unit combines them. Back-propagation tells each hidden unit its share of the error.</source>
   <translation>每個隱藏神經元畫一條直線，輸出神經元把它們組合起來。倒傳遞告訴每個隱藏神經元，它該承擔多少誤差。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>A curve through 21 points</source>
   <translation>穿過 21 個點的曲線</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Can five hidden units bend a line through 21 points? And would they notice that two of the points are wrong?</source>
   <translation>五個隱藏神經元能讓曲線穿過 21 個點嗎？它們會發現其中兩個點是錯的嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>A 1-5-1 network reaches the error goal of 0.005 within a few epochs.</source>
   <translation>1-5-1 網路只需幾回合就達到目標誤差 0.005。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>The course misprinted two values: −0.0988 at x = 0.3 should be 0.0988, and −0.312 at x = 0.8 should be −0.0312. The dashed curve shows them corrected.</source>
   <translation>教材印錯了兩個值：x = 0.3 處的 −0.0988 應為 0.0988，x = 0.8 處的 −0.312 應為 −0.0312。虛線是更正後的曲線。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Show the corrections</source>
   <translation>顯示更正</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>With 20 hidden units and a tighter goal, the network passes through the misprints too. No residual gives them away.</source>
   <translation>使用 20 個隱藏神經元和更嚴的目標誤差，網路連印錯的點也穿過了。從殘差中看不出任何破綻。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Twenty units</source>
   <translation>20 個神經元</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Train with 40 random restarts. Most reach the goal; a few stop above it.</source>
   <translation>隨機初始化並訓練 40 次。多數達到目標誤差，少數未能達到。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>Forty restarts</source>
   <translation>40 次重啟</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>A network fits what it is given. Plot the data, and do not count on the residuals to find a bad value.</source>
   <translation>給網路什麼，它就擬合什麼。要把資料畫出來看，別指望靠殘差找出錯誤的值。</translation>
  </message>
  <message>
   <location filename="../../samples/curve/sample.toml" />
   <source>As printed in neural network courses, misprints included.</source>
   <translation>按類神經網路教材原樣輸入，包括印刷錯誤。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Five points</source>
   <translation>五個點</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>A 2-7-1 network must fit five points to an error of 0.00001. What has it learned when it gets there?</source>
   <translation>2-7-1 網路要把五個點擬合到誤差 0.00001。達到時，它學到了什麼？</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Levenberg–Marquardt reaches the goal in about ten epochs.</source>
   <translation>Levenberg–Marquardt 演算法約十回合就達到目標。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>IW holds the 7 × 2 weights from the inputs, LW the 7 weights to the output, and b the biases.</source>
   <translation>IW 是來自輸入的 7 × 2 個權重，LW 是通向輸出的 7 個權重，b 是偏權值。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Read the weights</source>
   <translation>查看權重</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Each of the five outputs is within 0.01 of its target.</source>
   <translation>五個輸出與各自目標的差都不超過 0.01。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Check the outputs</source>
   <translation>核對預測結果</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>Plain gradient descent reaches the same goal, but needs over 1,000 epochs.</source>
   <translation>普通的梯度下降也能達到同一目標，但需要 1000 多回合。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>All that a network knows is in its weights. Here 29 weights fit 5 points, so many different sets of weights would do.</source>
   <translation>網路的全部知識都在權重之中。這裡用 29 個權重擬合 5 個點，因此許多組不同的權重都能做到。</translation>
  </message>
  <message>
   <location filename="../../samples/five-points/sample.toml" />
   <source>As printed in neural network courses.</source>
   <translation>取自類神經網路教材。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Two spirals</source>
   <translation>雙螺旋</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Two arms wind round each other. Can eight hidden units tell them apart, if every layer also sees all that came before it?</source>
   <translation>兩條旋臂相互纏繞。如果每一層都能看到它之前的所有層，八個隱藏神經元能把它們分開嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Watch the decision boundary wind up until every point is right.</source>
   <translation>觀察分界逐漸捲起，直到每個點都正確。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Each layer now sees only the one before it. The same eight units need more epochs, or never get there.</source>
   <translation>現在每層只能看到前一層。同樣的八個神經元需要更多回合，甚至始終學不會。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>No cascade links</source>
   <translation>不用串接連結</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Levenberg–Marquardt raises its damping μ where bold steps fail, and lowers it where they work.</source>
   <translation>Levenberg–Marquardt 演算法在大步失敗時增大阻尼 μ，成功時則減小它。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Watch the damping</source>
   <translation>觀察阻尼</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>How the units are joined can matter as much as how many there are.</source>
   <translation>神經元如何連接，可能與有多少個神經元同樣重要。</translation>
  </message>
  <message>
   <location filename="../../samples/spirals/sample.toml" />
   <source>Synthetic: two spirals of two turns each, after Lang and Witbrock's benchmark.</source>
   <translation>合成資料：兩條各繞兩圈的螺旋線，參照 Lang 和 Witbrock 的基準問題。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>The learning rate</source>
   <translation>學習率的大小</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>One unit has a weight and a bias, so its whole error surface fits on a map. How long should each step downhill be?</source>
   <translation>一個神經元只有一個權重和一個偏權值，因此整個誤差曲面可以畫在一張圖上。下坡時每一步該邁多大？</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Tiny steps are safe, but take over 1,000 epochs.</source>
   <translation>步子很小固然穩妥，卻需要 1000 多回合。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.005</source>
   <translation>學習率 0.005</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Twenty times the rate reaches the goal in about 50 epochs.</source>
   <translation>學習率增大到二十倍，約 50 回合就達到目標。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.1</source>
   <translation>學習率 0.1</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Each step now jumps across the valley. The path zigzags, and takes over 500 epochs.</source>
   <translation>現在每一步都跳到山谷對面。路徑呈鋸齒形，需要 500 多回合。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.16</source>
   <translation>學習率 0.16</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Each jump lands higher than the last, and training diverges.</source>
   <translation>每次都跳得比上一次更高，訓練發散。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Rate 0.2</source>
   <translation>學習率 0.2</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>The steepest direction limits the rate, and the flattest decides how long training takes. The best rate lies a little below the limit.</source>
   <translation>最陡的方向限制了學習率，最平的方向決定了訓練要多久。最佳學習率略低於上限。</translation>
  </message>
  <message>
   <location filename="../../samples/learning-rate/sample.toml" />
   <source>Synthetic: a straight line with noise.</source>
   <translation>合成資料：帶雜訊的直線。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Momentum helps</source>
   <translation>動量（慣性項）的作用</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>In a long, flat valley, every step is tiny. What if each step kept a share of the one before?</source>
   <translation>在狹長而平坦的山谷裡，每一步都很小。如果每一步都保留上一步的一部分呢？</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>The path drops into the valley, then crawls along its floor for about 250 epochs.</source>
   <translation>路徑落入山谷，然後沿谷底緩慢前進約 250 回合。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>No momentum</source>
   <translation>不用動量</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Steps that agree now add up. The same rate reaches the goal about ten times sooner.</source>
   <translation>方向一致的各步現在會累加起來。同樣的學習率，達到目標快了約十倍。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Momentum 0.9</source>
   <translation>動量 0.9</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>With almost no friction the weights swing past the bottom, and the error rises again and again.</source>
   <translation>幾乎沒有摩擦時，權重來回衝過谷底，誤差一再回升。</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>Momentum 0.995</source>
   <translation>動量 0.995</translation>
  </message>
  <message>
   <location filename="../../samples/momentum/sample.toml" />
   <source>On a steady slope, a momentum of 0.9 makes the steps ten times as long, as a ball gathers speed. Too much of it overshoots.</source>
   <translation>在均勻的斜坡上，0.9 的動量使步長變為十倍，就像小球越滾越快。動量太大則會衝過頭。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Back-propagation is slow</source>
   <translation>倒傳遞演算法收斂慢</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Five hidden units can easily draw a sine wave. Why does plain gradient descent need thousands of epochs to find it?</source>
   <translation>五個隱藏神經元足以畫出正弦波。為什麼普通的梯度下降要幾千回合才能找到它？</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>The error falls quickly at first, and then crawls. The goal takes about 4,000 epochs.</source>
   <translation>誤差起初下降很快，隨後變得極慢。達到目標約需 4000 回合。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Plain descent</source>
   <translation>普通梯度下降</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>The slope fades as the error falls. Each step is the slope times the rate, so the steps fade too.</source>
   <translation>誤差越小，坡度越緩。每一步等於坡度乘以學習率，因此步子也越來越小。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Watch the gradient</source>
   <translation>觀察梯度</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Let the rate grow while the error falls, and add momentum. Under 300 epochs are enough.</source>
   <translation>讓學習率在誤差下降時增大，再加上動量。不到 300 回合就夠了。</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>Adapt the rate</source>
   <translation>適應性學習率</translation>
  </message>
  <message>
   <location filename="../../samples/slow-descent/sample.toml" />
   <source>The gradient gives a direction, but does not say how far to go. Faster methods work that out as they train.</source>
   <translation>梯度只給出方向，不說該走多遠。更快的演算法會在訓練中自己求出步長。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Comparing training methods</source>
   <translation>訓練演算法對比</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>The network, the data and the initial weights are the same. Which training method reaches the goal first?</source>
   <translation>網路、資料和初始權重都相同。哪種訓練演算法最先達到目標？</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Each method runs with the same three seeds. Levenberg–Marquardt needs the fewest epochs, and plain descent never reaches the goal.</source>
   <translation>每種演算法都用同樣的三組初始權重。Levenberg–Marquardt 所需回合數最少，普通梯度下降始終達不到目標。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Compare five methods</source>
   <translation>對比五種演算法</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Levenberg–Marquardt uses the curvature of the error as well as its slope. It needs fewer than ten epochs.</source>
   <translation>Levenberg–Marquardt 不僅利用誤差的斜率，還利用其曲率，不到十回合就夠了。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Watch the best</source>
   <translation>觀察最快的演算法</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>After all 500 epochs, plain descent is still above the goal.</source>
   <translation>500 回合全部用完，普通梯度下降的誤差仍高於目標。</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Watch the worst</source>
   <translation>觀察最慢的演算法</translation>
  </message>
  <message>
   <location filename="../../samples/trainer-race/sample.toml" />
   <source>Compare times as well as epochs. An epoch of Levenberg–Marquardt costs far more as the network grows, so large networks use lighter methods.</source>
   <translation>不僅要比回合數，還要比時間。網路越大，Levenberg–Marquardt 每回合的代價就高得越多，因此大型網路使用更輕量的演算法。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Local minima</source>
   <translation>區域極小值</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>One bump must fit two hills. Only its place and its height can learn. Does going downhill always find the best fit?</source>
   <translation>要用一個鐘形去擬合兩座山峰，能學習的只有它的位置和高度。一路下坡總能找到最佳擬合嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>The bump settles on the low hill. Every small move makes the error worse, so training stays there.</source>
   <translation>鐘形停在了矮峰上。任何小的移動都使誤差變大，因此訓練就停在那裡。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Start on the left</source>
   <translation>從左邊開始</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Train as before, then set the bias by hand beyond the ridge. The second valley is deeper: the error falls to a quarter.</source>
   <translation>照前面那樣訓練，再手動把偏權值調到山脊的另一側。第二個山谷更深：誤差降到四分之一。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Push it across</source>
   <translation>推過山脊</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Some random restarts end in each valley. The best of them is kept.</source>
   <translation>多次隨機重啟，每個極小值都有幾次落入。保留其中最好的一次。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Twenty restarts</source>
   <translation>20 次重啟</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Gradient descent finds a local minimum, which need not be the global one. The usual cure is to train with several restarts.</source>
   <translation>梯度下降找到的是附近的區域極小值，未必是全域最小值。通常的辦法是換不同的初始權重多次重啟。</translation>
  </message>
  <message>
   <location filename="../../samples/local-minima/sample.toml" />
   <source>Synthetic: two hills of unlike heights.</source>
   <translation>合成資料：兩座高度不同的山峰。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Genetic and swarm starts</source>
   <translation>遺傳演算法與粒子群初始化</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>GA-BP and PSO-BP search for good initial weights before back-propagation begins. Is the search worth what it costs?</source>
   <translation>GA-BP 和 PSO-BP 在倒傳遞開始之前先搜尋較好的初始權重。這樣的搜尋值得它的計算量嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Each of 30 individuals is a whole set of weights. This step shows how one child is made: selection, crossover and mutation.</source>
   <translation>30 個個體中的每一個都是一整套權重。「本步計算」顯示一個子代如何產生：選擇、交叉和突變。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>One generation</source>
   <translation>演化一代</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Fitness is the training error, so lower is fitter. The best never gets worse. After 50 generations, back-propagation carries on from it.</source>
   <translation>適應度就是訓練誤差，越小越好。最佳個體不會變差。50 代之後，倒傳遞從它繼續訓練。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Evolve, then train</source>
   <translation>先演化，再訓練</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Without mutation the individuals soon become alike. The mean meets the best, and the search stalls.</source>
   <translation>沒有突變，個體很快變得雷同。平均值與最佳值重合，搜尋停滯。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>No mutation</source>
   <translation>取消突變</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Each particle is drawn to its own best weights and to the swarm's. Here the swarm nearly fits the curve before back-propagation begins.</source>
   <translation>每個粒子都被自身的最佳權重和群體的最佳權重吸引。在這裡，倒傳遞開始之前，粒子群已大致擬合了曲線。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Use a swarm</source>
   <translation>改用粒子群</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>The swarm costs as much as about eight more runs of slow gradient descent. With this seed, it beats the best of nine plain restarts.</source>
   <translation>粒子群的計算量相當於再做約八次緩慢的梯度下降訓練。在這個亂數種子下，它勝過了九次普通重啟中最好的一次。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Is it worth it?</source>
   <translation>值得嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Levenberg–Marquardt finds a good fit from a plain start too. Now the swarm gains nothing beyond the noise.</source>
   <translation>Levenberg–Marquardt 從普通的初始權重出發也能擬合得很好。這時粒子群沒有帶來超出隨機波動的改進。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>With a faster method</source>
   <translation>換用更快的方法</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>A search must beat plain restarts that get the same work, on test rows that it never saw, and over several seeds. It helps a slow method most.</source>
   <translation>搜尋必須勝過計算量相同的普通重啟才算有效，而且要在未參與搜尋的測試集上、用多個亂數種子來比較。它對較慢的訓練方法幫助最大。</translation>
  </message>
  <message>
   <location filename="../../samples/genetic-swarm/sample.toml" />
   <source>Synthetic: a sloping wave with noise.</source>
   <translation>合成資料：帶雜訊的傾斜波形。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Overfitting</source>
   <translation>過度擬合</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Fifteen noisy points train the network, and the others are held out. Is the network with the lowest training error the best?</source>
   <translation>用十五個帶雜訊的點訓練網路，其餘的點留出。訓練誤差最低的網路就是最好的嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>One unit is too stiff. It misses the training points and the held-out ones alike.</source>
   <translation>一個神經元會擬合不足，訓練點和留出點都擬合不好。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>One unit</source>
   <translation>1 個神經元</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Three units follow the true curve, which is dashed, and pass between the noisy points.</source>
   <translation>三個神經元貼合真實曲線（虛線），從帶雜訊的點之間穿過。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Three units</source>
   <translation>3 個神經元</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Twenty units hit every training point, and swing between them. The error on held-out points more than doubles.</source>
   <translation>二十個神經元命中了每個訓練點，卻在點與點之間大幅擺動。留出點上的誤差增大了一倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>The same twenty units, with their weights pulled toward zero, are smooth again and do about as well as three.</source>
   <translation>同樣是二十個神經元，把權重拉向零之後，曲線又變得平滑，效果與三個神經元相當。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Add weight decay</source>
   <translation>加入權重衰減</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>A network that is too flexible learns the noise. Judge it only on test rows.</source>
   <translation>過於靈活的網路會把雜訊也學進去。只能用未參與訓練的測試樣本來評估它。</translation>
  </message>
  <message>
   <location filename="../../samples/overfitting/sample.toml" />
   <source>Synthetic: a sine wave with noise.</source>
   <translation>合成資料：帶雜訊的正弦波。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Knowing when to stop</source>
   <translation>何時停止訓練</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Twenty hidden units can follow every wiggle of the noise. How do validation rows tell us when to stop?</source>
   <translation>二十個隱藏神經元能跟隨雜訊的每一處起伏。留出的樣本怎樣告訴我們何時該停？</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>The training error keeps falling, but the validation error turns. Training stops, and goes back to its best epoch.</source>
   <translation>訓練誤差持續下降，驗證誤差卻轉而上升。訓練隨即停止，並退回到最好的那一回合。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Train for all 300 epochs. The training error is far lower, and the validation error far higher.</source>
   <translation>把 300 回合全部訓練完。訓練誤差低得多，驗證誤差卻高得多。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Never stop</source>
   <translation>不提前停止</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>The test rows took no part in training or in stopping. Stopped early, the network does about as well on them as on its training rows.</source>
   <translation>測試集既不參與訓練，也不參與決定何時停止。提前停止的網路在測試集上的表現與訓練集上相當。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>See the scores</source>
   <translation>查看指標</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Training rows set the weights, validation rows decide when to stop, and test rows give the honest score.</source>
   <translation>訓練集確定權重，驗證集決定何時停止，測試集給出客觀的評估。</translation>
  </message>
  <message>
   <location filename="../../samples/noisy-wave/sample.toml" />
   <source>Synthetic: a sine wave on a slope, with noise.</source>
   <translation>合成資料：斜坡上的正弦波，帶雜訊。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>New patterns erase old ones</source>
   <translation>學了新的，忘了舊的</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>A network has learned to sort F, T and L into two groups. What happens to them when it is trained on C, I and E?</source>
   <translation>網路已學會把 F、T 和 L 分成兩組。再教它 C、I 和 E 時，原來的字母會怎樣？</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>The network learns the three old letters, and gets them all right.</source>
   <translation>網路學習三個舊字母，全部正確。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Learn F, T and L</source>
   <translation>學習 F、T 和 L</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Go on from those weights with the new letters alone. The old ones, now watched as validation, all end up wrong.</source>
   <translation>從這組權重出發，只用新字母繼續訓練。舊字母現在作為驗證集來觀察，最終全部出錯。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Then learn C, I and E</source>
   <translation>再學習 C、I 和 E</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>The network has room for all six. It only has to keep seeing the old letters.</source>
   <translation>網路容得下全部六個字母，只要讓它不斷見到舊字母。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Learn all six at once</source>
   <translation>六個一起學</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>ART1 sees each letter once, in the same order. New letters open new categories, and the old letters keep theirs.</source>
   <translation>ART1 按同樣的順序把每個字母看一次。新字母開闢新類別，舊字母保留原來的類別。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Ask ART1</source>
   <translation>換用 ART1</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>In back-propagation all patterns share the same weights, so new learning overwrites old. ART1 changes only the category that matches.</source>
   <translation>在倒傳遞網路中，所有圖樣共用同一組權重，因此新的學習會沖掉舊的。ART1 只改變匹配的那個類別。</translation>
  </message>
  <message>
   <location filename="../../samples/forgetting/sample.toml" />
   <source>Synthetic letters. Each new one looks like an old one of the other group.</source>
   <translation>合成的字母。每個新字母都像另一組中的某個舊字母。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>A network that looks back</source>
   <translation>時間延遲神經網路</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>In three recordings, y depends on the present x and on the two before it. Can a network with a delay line follow it?</source>
   <translation>在三段記錄中，y 取決於目前的 x 和之前的兩個 x。帶延遲線的網路能擬合它嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>The output follows the target, even on the end of each recording, which is held out.</source>
   <translation>輸出緊跟目標，在每段記錄留出的末尾也是如此。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>Delays 0, 1 and 2</source>
   <translation>延遲 0、1 和 2</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>The present x alone explains almost nothing.</source>
   <translation>僅憑目前的 x 幾乎什麼也解釋不了。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>No delays</source>
   <translation>不用延遲</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>The network finds the product, but misses the echo from two steps back.</source>
   <translation>網路找到了乘積項，卻漏掉了兩步之前的回聲。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>Delays 0 and 1</source>
   <translation>延遲 0 和 1</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>A delay line turns time into extra inputs. The network knows nothing from further back than its longest delay.</source>
   <translation>延遲線把時間變成額外的輸入。比最長延遲更早的事，網路一無所知。</translation>
  </message>
  <message>
   <location filename="../../samples/time-delay/sample.toml" />
   <source>Synthetic: y(t) = x(t) x(t−1) + 0.5 x(t−2), with noise of 0.02.</source>
   <translation>合成資料：y(t) = x(t) x(t−1) + 0.5 x(t−2)，雜訊為 0.02。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A lamp that stays on</source>
   <translation>一直亮著的燈</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A press of 1 turns a lamp on, −1 turns it off, and at 0 it stays as it was. Can a network remember the last press?</source>
   <translation>輸入 1 開燈，−1 關燈，0 則保持原狀。網路能記住最近一次按鍵嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>The Elman network gets every row right, even on the end that is held out.</source>
   <translation>Elman 網路對每個樣本都預測正確，在留出的末尾也是如此。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>The hidden units feed back to themselves. Their states flip at a press, and hold until the next.</source>
   <translation>隱藏神經元回饋到自身。它們的狀態在按鍵時翻轉，並保持到下一次按鍵。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>Watch the states</source>
   <translation>觀察狀態</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A plain back-propagation network sees the same 0 whether the lamp is on or off. It gets over a quarter of the rows wrong.</source>
   <translation>不論燈是亮是滅，普通的倒傳遞網路看到的都是同一個 0。它有四分之一以上的樣本出錯。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>Without feedback</source>
   <translation>不用回饋</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>A delay line remembers a fixed number of steps. Feedback can hold a fact for as long as it is needed.</source>
   <translation>延遲線只能記住固定的步數。有了回饋，一件事需要記多久就能記多久。</translation>
  </message>
  <message>
   <location filename="../../samples/elman-memory/sample.toml" />
   <source>Synthetic: 300 random presses.</source>
   <translation>合成資料：300 次隨機按鍵。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>What Elman forgets</source>
   <translation>Elman 網路忘了什麼</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>In each run of 55 random numbers, one of the first five is marked. Can a network give that number back at the end, at least 50 rows later?</source>
   <translation>每個序列有 55 個隨機數，前五個中有一個帶標記。至少 50 步之後，網路能在序列末尾說出這個數嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>The LSTM gives the marked number back, even in the runs that are held out.</source>
   <translation>LSTM 能說出帶標記的數，在留作測試的序列上也一樣。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>The first unit's input gate opens only at the mark. Its forget gate stays near 1, so the cell c holds the number to the end.</source>
   <translation>第一個神經元的輸入閘只在標記處打開。遺忘閘一直接近 1，所以記憶單元 c 把這個數保持到最後。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Watch the gates</source>
   <translation>觀察閘</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Nudge each row in turn, and see how far the answer moves. The marked row counts over five times as much as any other.</source>
   <translation>依次微調每個樣本，看預測結果變化多少。帶標記樣本的影響是其他任何樣本的五倍以上。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>What the LSTM keeps</source>
   <translation>LSTM 記住了什麼</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>An Elman network of as many units does no better than a guess. A row's influence fades with its age, and next to nothing is left of the marked one.</source>
   <translation>神經元數相同的 Elman 網路不比猜測強。樣本越早，影響越小，帶標記的那個幾乎沒有留下痕跡。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>What Elman keeps</source>
   <translation>Elman 記住了什麼</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Gates alone are not enough. If they start half open, the error fades before it reaches the mark, and the LSTM fails too.</source>
   <translation>光有閘還不夠。如果閘一開始只是半開，誤差還沒傳到標記處就消失了，LSTM 同樣會失敗。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Start forgetful</source>
   <translation>從健忘開始</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Elman's state is rewritten at every step, so the past fades, and so does the error on its way back. An LSTM's cell changes only when its gates let it.</source>
   <translation>Elman 網路的狀態每一步都被改寫，所以過去的資訊逐漸消失，倒傳遞的誤差也是如此。LSTM 的記憶單元只在閘允許時才改變。</translation>
  </message>
  <message>
   <location filename="../../samples/lstm-gap/sample.toml" />
   <source>Synthetic: 40 runs of random numbers.</source>
   <translation>合成資料：40 個隨機數序列。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>One gate: keep or replace</source>
   <translation>一個閘：保留還是替換</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>A display takes over a meter's reading when its button is pressed, and holds it until the next press. Can a single unit do that?</source>
   <translation>按下按鈕時，顯示器記下儀表的讀數，並保持到下一次按下。單個神經元能做到嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>One GRU unit follows the display, even on the end that is held out.</source>
   <translation>一個 GRU 神經元就能跟上顯示器，在留作測試的末段也一樣。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>The update gate falls at each press, which lets the reading in. Between presses it is near 1, and the state holds.</source>
   <translation>每次按下時更新閘下降，讀數得以寫入。兩次按下之間它接近 1，狀態保持不變。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>An Elman unit mixes the old and the new in the same shares at every row, so it cannot follow.</source>
   <translation>Elman 神經元每一步都按同樣的比例混合新舊資訊，所以跟不上。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>Without a gate</source>
   <translation>去掉閘</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>A GRU mixes its old state with a candidate: h = z h(t−1) + (1 − z) g. The update gate z makes that choice afresh at every row.</source>
   <translation>GRU 把舊狀態與候選狀態混合：h = z h(t−1) + (1 − z) g。更新閘 z 在每一步重新決定比例。</translation>
  </message>
  <message>
   <location filename="../../samples/gru-hold/sample.toml" />
   <source>Synthetic: 180 random readings.</source>
   <translation>合成資料：180 個隨機讀數。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>A curve built from bumps</source>
   <translation>用徑向基函數擬合曲線</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>A detector recorded two peaks. How few radial units can draw them?</source>
   <translation>偵測器記錄到兩個峰。最少用幾個徑向基底神經元就能畫出它們？</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>The first unit lands on the taller peak. This step shows why it won.</source>
   <translation>第一個神經元落在較高的峰上。「本步計算」說明了它為何勝出。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Add one unit</source>
   <translation>增加一個神經元</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Units are added one at a time, each where it helps most, until the error goal is met.</source>
   <translation>神經元逐個加入，每個都放在最有用的位置，直到達到目標誤差。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>With a spread of 0.2, more than twice as many units are needed.</source>
   <translation>擴展常數為 0.2 時，所需的神經元是原來的兩倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Narrow units</source>
   <translation>窄的神經元</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>With one unit on every point, the curve passes through them all, noise included.</source>
   <translation>每個點上都放一個神經元，曲線就穿過所有的點，連雜訊也不例外。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Exact design</source>
   <translation>精確設計</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>A radial unit responds only near its centre. Its spread should match the width of the features in the data.</source>
   <translation>徑向基底神經元只在其中心附近有反應。擴展常數應與資料中特徵的寬度相當。</translation>
  </message>
  <message>
   <location filename="../../samples/rbf-peaks/sample.toml" />
   <source>Synthetic: two peaks with noise.</source>
   <translation>合成資料：兩個帶雜訊的峰。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Averaging the neighbours</source>
   <translation>對近鄰求平均</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>A building's load was read 90 times. How near must a reading be to count toward an estimate?</source>
   <translation>一棟建築的負載測了 90 次。一個讀數要多近，才該計入估計值？</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>As the spread narrows, the training error keeps falling. The leave-one-out error turns back up, and its lowest point is kept.</source>
   <translation>擴展常數越小，訓練誤差越低。留一法誤差卻會回升，保留的是它的最低點。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Try each spread</source>
   <translation>逐個嘗試擴展常數</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>With a spread of 0.005 the curve chases the noise, and does worse on test rows.</source>
   <translation>擴展常數為 0.005 時，曲線追著雜訊走，在測試集上表現更差。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Too narrow</source>
   <translation>太窄</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>With a spread of 1 the two peaks are blurred away, and it does far worse.</source>
   <translation>擴展常數為 1 時，兩個峰都被抹平，表現差得多。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Too wide</source>
   <translation>太寬</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>A generalised regression network trains no weights. Its prediction is a weighted average of nearby rows, and the spread says what is near.</source>
   <translation>廣義迴歸網路不訓練權重。它的輸出是附近各樣本的加權平均，而多近才算附近由擴展常數決定。</translation>
  </message>
  <message>
   <location filename="../../samples/grnn-load/sample.toml" />
   <source>Synthetic: a morning and an evening peak with noise.</source>
   <translation>合成資料：早晚兩個高峰，帶雜訊。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>A hidden layer that never learns</source>
   <translation>從不學習的隱藏層</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>An extreme learning machine (ELM) leaves its hidden weights random. Can the output layer alone fit a building's daily load?</source>
   <translation>極限學習機（ELM）的隱藏層權重保持隨機。只靠輸出層，能擬合一棟建築的日負載嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>A small weight range gives units that are nearly straight. The range that best predicts rows left out is kept.</source>
   <translation>權重範圍小時，各單元近乎直線。最後保留對留出樣本預測最好的範圍。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>Try each range</source>
   <translation>逐個嘗試範圍</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>Three random units cannot make two peaks.</source>
   <translation>三個隨機單元擬合不出兩個峰。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>With sharp units and no ridge, the training error is lower and the test error far higher.</source>
   <translation>單元陡峭且嶺參數為 0 時，訓練誤差更低，測試誤差卻高得多。</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>No ridge</source>
   <translation>嶺參數為 0</translation>
  </message>
  <message>
   <location filename="../../samples/elm-random/sample.toml" />
   <source>With the hidden layer fixed, the output weights are a linear problem, solved in one step. A ridge keeps many units from fitting the noise.</source>
   <translation>隱藏層固定後，求輸出權重就是線性問題，可一步解出。嶺參數可防止眾多單元擬合雜訊。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Hebb's rule: apple or orange</source>
   <translation>Hebb 規則：蘋果還是柳橙</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Hebb's rule adds target × input to the weights, once for each pattern. Is one pass enough?</source>
   <translation>在他聯想（異聯想）中，Hebb 規則對每個圖樣只做一次：把「目標 × 輸入」加到權重上。一遍就夠嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store the orange. Its target is −1, so the weights become its pattern with the signs reversed.</source>
   <translation>儲存柳橙。它的目標是 −1，因此權重就是它的圖樣取反號。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store one</source>
   <translation>儲存一個</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store the apple too. Only the texture, in which they differ, keeps a weight. The outputs are −2 and 2 instead of −1 and 1.</source>
   <translation>再儲存蘋果。只有兩者不同的「紋理」還保留權重。輸出是 −2 和 2，而不是 −1 和 1。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Store both</source>
   <translation>兩個都儲存</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Use the pseudo-inverse. The weights become 0, 1, 0, and recall is exact.</source>
   <translation>使用虛擬反矩陣法。權重變為 0、1、0，回憶完全精確。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>Hebb's rule never looks at its own errors. It recalls exactly only when the inputs are orthonormal; the pseudo-inverse needs only that they are linearly independent.</source>
   <translation>Hebb 規則從不檢查自己的誤差。只有輸入單範正交時，它才能精確回憶；虛擬反矩陣法只要求輸入線性獨立。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-pairs/sample.toml" />
   <source>A worked example after Hagan, Demuth and Beale, Neural Network Design.</source>
   <translation>例題，參照 Hagan、Demuth 和 Beale 的 Neural Network Design。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Recall in one pass</source>
   <translation>一步回憶</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Six digits are stored, each as its own target. Can one pass, with no feedback, complete a digit from its upper half?</source>
   <translation>儲存六個數字，各以自身為目標（自聯想）。不用回饋、只算一遍，能由上半部補全一個數字嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Store the first digit alone. It is recalled perfectly from its upper half.</source>
   <translation>只儲存第一個數字。由上半部就能完美地回憶出來。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Store all six. They leak into one another, and 8 cells come back wrong.</source>
   <translation>儲存全部六個。它們相互串擾，回憶結果有 8 格錯誤。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Store all</source>
   <translation>全部儲存</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Use the pseudo-inverse, which allows for the overlaps. Only 1 cell is wrong.</source>
   <translation>使用考慮了重疊的虛擬反矩陣法。只有 1 格錯誤。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>All the patterns share one set of weights, so each disturbs the recall of those that it resembles. One pass has no second chance to correct that.</source>
   <translation>所有圖樣共用一組權重，因此每個圖樣都會干擾與它相似的圖樣的回憶。只算一遍，就沒有機會再糾正。</translation>
  </message>
  <message>
   <location filename="../../samples/hebb-digits/sample.toml" />
   <source>Synthetic digits.</source>
   <translation>合成的數字。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>One pass, or a feedback loop</source>
   <translation>只算一遍，還是回饋循環</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>One pass through the weights restores most of a damaged letter. What is gained by feeding the output back in?</source>
   <translation>經過權重計算一遍，就能修復受損字母的大部分。把輸出再回饋回去，對回憶有什麼好處？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>The letter A starts with 19 of its 64 cells flipped. One pass leaves 5 wrong.</source>
   <translation>字母 A 的 64 格中有 19 格被翻轉。算一遍後還剩 5 格錯誤。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>One pass</source>
   <translation>算一遍</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Feed the output back in. The second pass leaves none.</source>
   <translation>把輸出回饋回去。第二遍之後就沒有錯誤了。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Loop</source>
   <translation>循環</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Flip 22 cells instead. Now the loop settles on the wrong memory, T with black and white swapped.</source>
   <translation>改為翻轉 22 格。這次循環停在了錯誤的記憶上：黑白顛倒的 T。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>More damage</source>
   <translation>加重損壞</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Each output is a better cue than the last, so a loop can finish what one pass begins. It stops at a state that reproduces itself, which need not be the right one.</source>
   <translation>每次的輸出都是比上一次更好的輸入圖樣，因此循環能完成一遍做不完的事。它停在一個穩定狀態上，但那未必是正確的狀態。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-loop/sample.toml" />
   <source>Synthetic letters.</source>
   <translation>合成的字母。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Recalling a damaged letter</source>
   <translation>回憶受損的字母</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Four letters are stored in the weights of 64 units. Can the network find its way back from a damaged one?</source>
   <translation>四個字母儲存在 64 個神經元的權重中。網路能從受損的字母找回原樣嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Recall, one unit at a time. The energy only falls, and the overlap with A climbs to 1.</source>
   <translation>每次更新一個神經元來回憶。能量只降不升，與 A 的重疊度升到 1。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Flip 90% of the cells. The network recalls the letter's inverse.</source>
   <translation>翻轉 90% 的格子。網路回憶出該字母的反圖樣。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Noise 0.9</source>
   <translation>雜訊 0.9</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Erase the bottom half of A. It ends in a mixture of three letters, which nobody stored.</source>
   <translation>擦除 A 的下半部。網路終止於三個字母的混合態，而它從未被儲存過。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>How many patterns fit? Recall of random ones gives way beyond about 0.14 for each unit.</source>
   <translation>能存多少個圖樣？隨機圖樣數超過神經元數的約 0.14 倍後，回憶就會失效。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Show the capacity</source>
   <translation>查看儲存容量</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-letters/sample.toml" />
   <source>Every flip lowers the energy, so recall always settles in a local minimum. The stored letters are minima, but so are their inverses and some mixtures.</source>
   <translation>每次翻轉都使能量下降，因此回憶總會停在某個吸引子（能量極小點）上。儲存的字母是吸引子，但它們的反圖樣和某些混合態也是。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Every state of four units</source>
   <translation>四個神經元的全部狀態</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Four units have only 16 states. Where does each one lead?</source>
   <translation>四個神經元只有 16 種狀態。每種狀態會通向哪裡？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Start from 1101. It runs downhill to the stored pattern P.</source>
   <translation>從 1101 開始。它一路下坡，到達儲存的圖樣 P。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Two patterns were stored, but four states are stable. Start from 0011, and reach the inverse of P.</source>
   <translation>只儲存了兩個圖樣，穩定的狀態卻有四個。從 0011 開始，會到達 P 的反圖樣。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Another start</source>
   <translation>換個初始狀態</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Update all units at once. From 1101 the network swings between two states for ever.</source>
   <translation>同時更新所有神經元。從 1101 開始，網路在兩個狀態之間不停振盪。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>All at once</source>
   <translation>同步更新</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Click any state to start from it. When units change one at a time, every arrow leads downhill, so recall must converge. Changing them all at once loses that promise.</source>
   <translation>按一下任一狀態，即從那裡開始。神經元逐個變化時，每個箭頭都指向下坡，因此回憶必定會停下來。同時變化就沒有這個保證了。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-states/sample.toml" />
   <source>Synthetic patterns.</source>
   <translation>合成的圖樣。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Two units rolling downhill</source>
   <translation>兩個神經元的能量下降</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>With two graded units, the whole energy fits on a map. Which valley does an initial state roll into?</source>
   <translation>只有兩個連續型神經元時，整個能量函數可以畫在一張圖上。一個初始狀態會收斂到哪個吸引子？</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Start at (0.9, 0.6). The state rolls into the valley of P.</source>
   <translation>從 (0.9, 0.6) 開始。狀態收斂到吸引子 P。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Roll</source>
   <translation>執行</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Start at (0.6, 0.9), just across the ridge. It rolls to Q.</source>
   <translation>從山脊另一側的 (0.6, 0.9) 開始。它收斂到 Q。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Cross the ridge</source>
   <translation>越過山脊</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Lower the gain to 0.5. The two valleys merge, and the state fades to 0.</source>
   <translation>把增益降到 0.5。兩個吸引子合併，狀態衰減到 0。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Lower the gain</source>
   <translation>降低增益</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Use saturating units, the toolbox's newhop. The state goes right into the corner.</source>
   <translation>使用飽和型神經元，即工具箱的 newhop。狀態一直到達角點。</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Saturate</source>
   <translation>飽和型</translation>
  </message>
  <message>
   <location filename="../../samples/hopfield-contours/sample.toml" />
   <source>Click anywhere on the map to start from there. The initial state alone decides which memory is recalled, and the gain decides whether there are memories at all.</source>
   <translation>按一下圖上任意位置，即從那裡開始。回憶出哪個記憶只由初始狀態決定，而有沒有記憶則由增益決定。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>From picture to character, and back</source>
   <translation>由圖到字，再由字到圖</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>A mountain, a sun and a tree are stored with their Chinese characters. Can either side recall the other?</source>
   <translation>山、太陽和樹的圖畫與各自的漢字成對儲存（他聯想）。任何一側都能回憶出另一側嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Go from picture to character. The noisy mountain already calls up 山.</source>
   <translation>由圖到字。帶雜訊的山已經能喚起「山」字。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>One way</source>
   <translation>單程</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Go there and back. 山 then cleans the mountain.</source>
   <translation>去了再回來。「山」字又把圖上的雜訊清除了。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>There and back</source>
   <translation>往返</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Start from the character. The same weights recall the picture.</source>
   <translation>從漢字開始。同一組權重回憶出圖畫。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Reverse</source>
   <translation>反向</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Flip 90% of the cells. Both sides come back inverted.</source>
   <translation>翻轉 90% 的格子。兩側回憶出的都是反圖樣。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>One weight matrix serves both ways. The two layers drive each other until neither changes, and the energy never rises on the way.</source>
   <translation>同一個權重矩陣用於兩個方向。兩層相互應答，直到都不再變化，其間能量從不上升。</translation>
  </message>
  <message>
   <location filename="../../samples/bam-pairs/sample.toml" />
   <source>Synthetic pictures.</source>
   <translation>合成的圖畫。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Annealing escapes</source>
   <translation>退火跳出區域極小</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Split 24 nodes in two so that the most edges are cut. Greedy descent sticks in the first local minimum. Does a little heat help?</source>
   <translation>把 24 個節點分成兩組，使割開的邊最多。貪婪下降會卡在第一個區域極小處。加一點熱量有用嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Accept only moves that lower the energy. The search sticks almost at once, at a cut of 28.</source>
   <translation>只接受使能量下降的狀態轉移。搜尋幾乎立刻就卡住了，割值為 28。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Anneal from the same initial state. The energy jumps about while it is hot, and settles at a cut of 33.</source>
   <translation>從同一初始狀態退火。溫度高時能量上下跳動，最後穩定在割值 33。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Anneal</source>
   <translation>退火</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Was that luck? Of 100 restarts, under 10 greedy ones reach the lowest energy, and over 80 annealed ones.</source>
   <translation>是運氣好嗎？100 次重啟中，貪婪法達到最低能量的不到 10 次，退火則超過 80 次。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Compare 100 restarts</source>
   <translation>比較 100 次重啟</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Reheat the cooled network. The energy climbs, and then falls again.</source>
   <translation>給冷卻後的網路重新升溫。能量先上升，然後再次下降。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>Greedy descent refuses every uphill move, so it stays in the first local minimum. Heat allows such moves, and slow cooling leaves the state in a deep minimum far more often.</source>
   <translation>貪婪下降拒絕一切上坡的狀態轉移，因此停在第一個區域極小處。溫度允許這樣的狀態轉移，而緩慢降溫使狀態到達全域最小的機會大得多。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-cut/sample.toml" />
   <source>A synthetic random graph.</source>
   <translation>合成的隨機圖。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>The travelling salesman</source>
   <translation>旅行推銷員問題</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>A hundred units stand for ten cities in ten places. Can cooling turn noise into a short round trip?</source>
   <translation>一百個神經元表示十個城市各排在十個位置中的哪一個。降溫能把雜訊變成一條較短的環遊路線嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Anneal. A tour of length 279 freezes out of the noise.</source>
   <translation>退火。一條長度為 279 的路線從雜訊中凝固出來。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Descend greedily instead. The best tour is 330 long.</source>
   <translation>改用貪婪下降。最好的路線長 330。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Lower the penalty to 5. Skipping a city is now cheaper than visiting it, and no valid tour is found.</source>
   <translation>把懲罰降到 5。現在跳過一個城市比造訪它更划算，因此找不到有效路線。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Lower the penalty</source>
   <translation>降低懲罰</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>The energy is the tour's length plus a penalty for each broken rule, and the network knows nothing else. Pick Draw cities above the tour to add your own.</source>
   <translation>能量等於路線長度加上每次違規的懲罰，除此之外網路一無所知。在路線圖上方選擇「繪製：城市」，即可新增自己的城市。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-tour/sample.toml" />
   <source>Synthetic cities.</source>
   <translation>合成的城市。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Eight queens</source>
   <translation>八皇后問題</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Each square is a unit, and each attack costs energy. Can annealing find a board with none?</source>
   <translation>每個方格是一個神經元，每處相互攻擊都使能量增加。退火能找到沒有攻擊的棋局嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Anneal. The energy falls to 0, where no queen attacks another.</source>
   <translation>退火。能量降到 0，皇后互不攻擊。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Descend greedily instead. It sticks before the puzzle is solved.</source>
   <translation>改用貪婪下降。還沒解出就卡住了。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Ask for 12 queens. The same network, made larger, solves that too.</source>
   <translation>改為 12 個皇后。同樣的網路放大之後，也能解出。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>12 queens</source>
   <translation>12 個皇后</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>Nobody told the network how to solve the puzzle, only what a bad board costs. Any problem that can be written as such an energy can be annealed.</source>
   <translation>沒有人告訴網路怎樣解題，只告訴它壞棋局的代價。凡是能寫成這種能量的問題，都可以用模擬退火求解。</translation>
  </message>
  <message>
   <location filename="../../samples/annealing-queens/sample.toml" />
   <source>The classic puzzle.</source>
   <translation>經典謎題。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>The Boltzmann distribution</source>
   <translation>波茲曼分布</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Five units flip at random at a fixed temperature. How often is each of their 32 states visited?</source>
   <translation>五個神經元在固定溫度下隨機翻轉。它們的 32 種狀態各被造訪多少次？</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Run at T = 1. The bars close in on exp(−E / T) / Z.</source>
   <translation>在 T = 1 下執行。各長條逐漸逼近 exp(−E / T) / Z。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Heat it to T = 5. No state gets even a tenth of the visits.</source>
   <translation>升溫到 T = 5。沒有哪個狀態的造訪次數能占到十分之一。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Heat</source>
   <translation>升溫</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Cool it to T = 0.4. The lowest state gets more than half.</source>
   <translation>降溫到 T = 0.4。能量最低的狀態占了一半以上。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Cool</source>
   <translation>降溫</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Fire whenever the probability passes a fixed level, a shortcut found in some courses. The bars no longer match.</source>
   <translation>機率一超過固定門檻就激發，這是某些教材中的簡化做法。各長條與理論不再吻合。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Take the shortcut</source>
   <translation>使用簡化規則</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>The lower a state's energy, the more often it is visited, and the temperature sets by how much. That is why cooling finds low energies.</source>
   <translation>狀態的能量越低，被造訪得越頻繁，而相差多少由溫度決定。這就是降溫能找到低能量狀態的原因。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-states/sample.toml" />
   <source>Synthetic weights.</source>
   <translation>合成的權重。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>The 4-2-4 encoder</source>
   <translation>4-2-4 編碼器</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Two groups of four units must agree, but can talk only through two hidden units. Will the machine invent a code?</source>
   <translation>兩組各四個神經元必須保持一致，卻只能透過兩個隱藏神經元交流。波茲曼機會自己發明一種編碼嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Train. The divergence falls, and each pattern finds its own pair of signs in the hidden units.</source>
   <translation>訓練。散度下降，每個圖樣都在隱藏神經元上找到了自己的一對符號。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Start from another seed. This time two patterns end up sharing a code.</source>
   <translation>換一個亂數種子。這次有兩個圖樣最終共用一個編碼。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>Allow only one hidden unit. Two codes cannot serve four patterns, and the divergence stays high.</source>
   <translation>只允許一個隱藏神經元。兩個編碼不夠四個圖樣用，散度居高不下。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>One hidden unit</source>
   <translation>一個隱藏神經元</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>No target tells the hidden units what to do. Each weight only compares how often its two units agree with the patterns clamped and with the machine running free.</source>
   <translation>沒有目標告訴隱藏神經元該做什麼。每個權重只比較一件事：它兩端的神經元在箝制階段和自由階段狀態一致的頻率。</translation>
  </message>
  <message>
   <location filename="../../samples/boltzmann-encoder/sample.toml" />
   <source>After Ackley, Hinton and Sejnowski (1985).</source>
   <translation>參照 Ackley、Hinton 和 Sejnowski（1985）。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>The winner takes all</source>
   <translation>贏者全拿</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Sixty wells hold four kinds of water, and nobody has said which is which. Can four competing units find them?</source>
   <translation>六十口井中有四種水，但沒有人指明哪口井屬於哪種。四個相互競爭的神經元能把它們找出來嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Only the nearest unit moves, part of the way to the row.</source>
   <translation>只有最近的神經元移動，向這個樣本靠近一段距離。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>The units leave the middle, and each ends with the 15 wells of one kind.</source>
   <translation>神經元離開中點，最終各含同一種水的 15 口井。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>With two units, unlike kinds of water have to share one.</source>
   <translation>只有兩個神經元時，不同種類的水只好共用一個。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Only two units</source>
   <translation>只用兩個神經元</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Each unit ends near the mean of the rows that it wins. You choose the number of groups; the network only finds them.</source>
   <translation>每個神經元最終停在它所含樣本的平均值附近。分幾組由您決定，網路只負責把它們找出來。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-wells/sample.toml" />
   <source>Synthetic wells.</source>
   <translation>合成的水井資料。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Dead units and a conscience</source>
   <translation>死神經元與良心機制</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Four units start in one corner, far from the data. What becomes of a unit that never wins?</source>
   <translation>四個神經元都從遠離資料的一角出發。從不獲勝的神經元會怎樣？</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>One unit takes every well, and the other three never move.</source>
   <translation>所有的井都歸入同一個神經元，其餘三個從未移動。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>A unit that wins too often is now handicapped. Each unit finds a group of its own.</source>
   <translation>現在獲勝太頻繁的神經元會受到壓制。每個神經元都找到了自己的一組。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Add a conscience</source>
   <translation>加入良心機制</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-dead/sample.toml" />
   <source>Only a winner learns, so a unit that starts far away may never learn at all. A conscience gives every unit a turn.</source>
   <translation>只有優勝者才學習，因此起點很遠的神經元可能永遠學不到東西。良心機制讓每個神經元都有機會。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>Sharing out a weight of 1</source>
   <translation>分配總和為 1 的權重</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>Each unit has a total weight of 1 to spread over 25 cells. Where does it put it, when it sees nine smudged letters?</source>
   <translation>每個神經元要把總和為 1 的權重分配到 25 格上。看到九個帶汙點的字母後，它會怎樣分配？</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>The winner shifts weight to the cells that are on, and its weights still add up to 1.</source>
   <translation>優勝者把權重挪到為 1 的格子上，權重之和仍為 1。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>The three random maps turn into T, L and X. Each unit wins the three copies of one letter.</source>
   <translation>三幅隨機的權重圖變成了 T、L 和 X。每個神經元對應同一個字母的三個副本。</translation>
  </message>
  <message>
   <location filename="../../samples/competitive-letters/sample.toml" />
   <source>A unit's weights become a picture of what it responds to. Paint a letter differently and train again, and the picture follows.</source>
   <translation>神經元的權重會呈現出它所對應的圖樣。把某個字母改畫一下再訓練，權重圖也會隨之改變。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>A winner without a judge</source>
   <translation>靠側抑制決出優勝者</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>No part of this network compares the units. How does one of them come to win?</source>
   <translation>在抑制競爭中，沒有任何部分在比較各神經元。其中一個是怎樣獲勝的？</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>In each round, every unit is pushed down by the others. The weakest reach zero first, until one is left.</source>
   <translation>每次疊代中，每個神經元都被其他神經元壓低。最弱的先降到零，直到只剩一個。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>One competition</source>
   <translation>競爭一次</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>With an inhibition of 0.05 the same unit wins, after more rounds.</source>
   <translation>抑制係數為 0.05 時，獲勝的仍是同一個神經元，只是疊代次數更多。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>Weaker inhibition</source>
   <translation>減弱抑制</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>Each winner learns. Every unit ends with the three copies of one letter.</source>
   <translation>每次的優勝者都學習。最終每個神經元對應同一個字母的三個副本。</translation>
  </message>
  <message>
   <location filename="../../samples/inhibition-letters/sample.toml" />
   <source>Lateral inhibition finds the largest output by local links alone. Other competitive networks take a short cut, and simply pick it.</source>
   <translation>側抑制僅靠局部連結就能找出最大的輸出。其他競爭網路則走捷徑，直接把它挑出來。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>The Hamming network</source>
   <translation>漢明網路</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Six letters are stored, one in each unit. Which of them is most like a smudged input?</source>
   <translation>儲存了六個字母，每個神經元一個。哪一個與帶汙點的輸入最相似？</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Each unit's first output is twice the number of cells in which its letter agrees with the input: 46 for E.</source>
   <translation>每個神經元的初始輸出，是其字母與輸入相同的格數的兩倍：E 為 46。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Score the letters</source>
   <translation>給字母評分</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>The units inhibit each other until only E is left. It differs from the input in 2 cells.</source>
   <translation>神經元相互抑制，直到只剩下 E。它與輸入相差 2 格。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Rub out the bottom stroke, and F wins. You can paint an input of your own, too.</source>
   <translation>擦掉最下面一橫，獲勝的就是 F。您也可以自己塗畫輸入。</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>Another input</source>
   <translation>換一個輸入</translation>
  </message>
  <message>
   <location filename="../../samples/hamming-letters/sample.toml" />
   <source>The first layer measures likeness in one pass, and the second picks the best by feedback. The winner is the letter at the least Hamming distance.</source>
   <translation>第一層一次算出相似度，第二層靠回饋挑出最好的。優勝者就是漢明距離最小的字母。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Prototypes with a class</source>
   <translation>帶類別的原型</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Good batches lie between underdone and overdone ones. How many prototypes does it take to tell them apart?</source>
   <translation>合格的批次介於火候不足與火候過頭的批次之間。需要幾個原型才能區分它們？</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>The winner moves toward a row of its own class, and away from a row of any other.</source>
   <translation>優勝者向同類的樣本靠近，而遠離其他類的樣本。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>With three units, at least 9 in 10 of the held-out batches come out right.</source>
   <translation>用三個神經元，留出的批次至少九成正確。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>The boundary is now one straight line, and at least a fifth of the training batches are wrong.</source>
   <translation>分界現在只是一條直線，至少五分之一的訓練批次出錯。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Learning vector quantisation is supervised competitive learning. A class that lies in two places needs two prototypes.</source>
   <translation>學習向量量化是有教師的競爭學習。分布在兩處的類別需要兩個原型。</translation>
  </message>
  <message>
   <location filename="../../samples/lvq-batches/sample.toml" />
   <source>Synthetic batches.</source>
   <translation>合成的批次資料。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>A curve made of steps</source>
   <translation>由臺階組成的曲線</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Counter-propagation gives one output for each unit's region. How well can ten steps follow the range of a throw?</source>
   <translation>反傳遞網路（CP網路）在每個神經元的區域內只有一個輸出。十級臺階能把拋射距離擬合到什麼程度？</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>The first layer shares out the angles, and the second learns the height of each of the ten steps.</source>
   <translation>第一層劃分角度，第二層學習十級臺階各自的高度。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>With twice the steps, the squared error falls to less than half.</source>
   <translation>臺階數加倍，平方誤差降到一半以下。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>The plain form scales every input to length 1. Only the sign of the scaled angle is left, and so only two steps.</source>
   <translation>基本形式把每個輸入都化為長度 1。正規化後的角度只剩下符號，因此只有兩級臺階。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Drop the length</source>
   <translation>不保留長度</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Counter-propagation is a look-up table that arranges itself. It learns quickly, but cannot interpolate between its steps.</source>
   <translation>反傳遞網路是一張會自行組織的查找表。它學得快，卻給不出臺階之間的輸出。</translation>
  </message>
  <message>
   <location filename="../../samples/counterprop-throw/sample.toml" />
   <source>Synthetic throws at 30 m/s, with no air.</source>
   <translation>合成的拋射資料：初速 30 m/s，不計空氣阻力。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A map unfolds</source>
   <translation>SOM 網格的展開</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A net of 8 × 8 units starts as a tangle. Each point only pulls its winner and the winner's neighbours. Can that alone put the net in order?</source>
   <translation>8 × 8 個神經元的網格起初纏成一團。每個點只吸引它的優勝者及其鄰域。僅憑這一點，能把網格展開嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>The net shrinks, untangles while the radius is wide, and then spreads over the square.</source>
   <translation>網格先收縮，在半徑較大時解開纏結，然後鋪滿整個正方形。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>With a radius of 0, only the winner moves. The units still cover the square, but the net stays tangled.</source>
   <translation>半徑為 0 時，只有優勝者移動。神經元仍能鋪滿正方形，但網格依舊纏結。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>No neighbours</source>
   <translation>不用鄰域</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A chain of 40 units winds through the square to come near every point.</source>
   <translation>40 個神經元連成的鏈在正方形中蜿蜒，以靠近每一個點。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>A line of units</source>
   <translation>排成一條線</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>The order comes from the neighbourhood alone: units that are neighbours on the map learn from the same points.</source>
   <translation>有序性完全來自鄰域：SOM 網格上相鄰的神經元從相同的點學習。</translation>
  </message>
  <message>
   <location filename="../../samples/som-unfolding/sample.toml" />
   <source>Synthetic points.</source>
   <translation>合成的點。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>A map of letters</source>
   <translation>字母的自組織映射</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>A map sees 96 smudged letters and is never told their names. Which letters does it put side by side?</source>
   <translation>給 SOM 輸入 96 個帶汙點的字母，但不給出它們的名稱。它會把哪些字母放在一起？</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Each letter gets a patch of the map, with E beside F and I beside T.</source>
   <translation>每個字母在 SOM 網格上各占一片，E 挨著 F，I 挨著 T。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Each unit's weights are a picture. Units between two patches hold a blend of both letters.</source>
   <translation>每個神經元的權重都是一幅圖。位於兩片之間的神經元是兩個字母的混合。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Look at the weights</source>
   <translation>看看權重</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Most rows land inside the patches, and the units on the borders win few or none. Click a cell to select its rows.</source>
   <translation>多數樣本落在各片內部，邊界上的神經元所含樣本很少，甚至沒有。按一下某格可選取其中的樣本。</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>Count the hits</source>
   <translation>統計樣本數</translation>
  </message>
  <message>
   <location filename="../../samples/som-letters/sample.toml" />
   <source>The map turns likeness in 25 dimensions into nearness in two.</source>
   <translation>SOM 把 25 維空間中的相似，變成了二維平面上的相鄰。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Four kinds of water</source>
   <translation>四種水</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Each of 160 water samples has four measurements. Can a map find the kinds of water without being told the source?</source>
   <translation>160 個水樣各有四項量測值。不告訴它來源，SOM 能找出水的種類嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>No cell mixes two sources, though the map never saw that column.</source>
   <translation>沒有哪一格混有兩種來源，儘管來源這一欄並未輸入 SOM。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>It shows the distance between neighbouring units. Ridges run between the kinds of water.</source>
   <translation>U 矩陣顯示相鄰神經元之間的距離。不同種類的水之間隔著山脊。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Show the U-matrix</source>
   <translation>顯示 U 矩陣</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Each plane colours the map by one measurement. Where ammonia is high, oxygen is low.</source>
   <translation>每個分量平面按一項量測值給 SOM 網格著色。氨高的地方，氧就低。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Compare the planes</source>
   <translation>比較分量平面</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>With no labels at all, the U-matrix would still show the groups, and the planes what sets each apart.</source>
   <translation>即使完全沒有標籤，U 矩陣仍能顯示出各組，分量平面則顯示各組的特點。</translation>
  </message>
  <message>
   <location filename="../../samples/som-waters/sample.toml" />
   <source>Synthetic measurements.</source>
   <translation>合成的量測值。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>ART1 by hand</source>
   <translation>手算 ART1</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Two patterns of five cells, small enough to work on paper. Why does the second get a category of its own?</source>
   <translation>兩個五格的圖樣，小到可以在紙上計算。為什麼第二個會自成一類？</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Present 11000. All forward weights are 1/6, so unit 1 wins the tie. It matches, and learns the pattern.</source>
   <translation>輸入 11000。前饋權重都是 1/6，得分相同，由神經元 1 獲勝。它通過匹配檢驗，學會了該圖樣。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>First pattern</source>
   <translation>第一個圖樣</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Present 10001. Unit 1 wins again, but shares only 1 of its 2 cells. That is under the vigilance of 0.8, so it is reset.</source>
   <translation>輸入 10001。神經元 1 再次獲勝，但輸入的 2 格中只有 1 格與它相同。這低於警戒參數 0.8，因此它被複位。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Second pattern</source>
   <translation>第二個圖樣</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>The search goes on to unit 2, which learns 10001. Unit 1 still holds 11000.</source>
   <translation>搜尋繼續到神經元 2，它學會了 10001。神經元 1 仍然保有 11000。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Search on</source>
   <translation>繼續搜尋</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Lower the vigilance to 0.5. Unit 1 now accepts both, and keeps only the cell that they share.</source>
   <translation>把警戒參數降到 0.5。現在神經元 1 兩個都接受，並且只保留它們共有的那一格。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Vigilance 0.5</source>
   <translation>警戒參數 0.5</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>Winning is not enough: the winner must also match the input as closely as the vigilance demands. Otherwise it is reset, and what it has learned is safe.</source>
   <translation>光獲勝還不夠：優勝者與輸入的匹配度還必須達到警戒參數。否則它被複位，已學到的內容不受影響。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-course/sample.toml" />
   <source>The usual textbook patterns.</source>
   <translation>教材中常用的圖樣。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>When is a pattern new?</source>
   <translation>什麼樣的圖樣算是新的？</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>ART1 meets six letters, one after another. When does it widen an old category, and when does it open a new one?</source>
   <translation>ART1 先後遇到六個字母。它何時放寬舊類別，何時開闢新類別？</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>F is learned first. E is most like F, but shares only 12 of its 16 cells, so that category is reset.</source>
   <translation>先學會 F。E 最像 F，但它的 16 格中只有 12 格與 F 相同，因此該類別被複位。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Show F and E</source>
   <translation>輸入 F 和 E</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Lower the vigilance to 0.7. Now E joins F.</source>
   <translation>把警戒參數降到 0.7。現在 E 歸入 F 的類別。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Vigilance 0.7</source>
   <translation>警戒參數 0.7</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Raise it to 0.9, and train. Five more letters are learned, and the first category is still exactly F.</source>
   <translation>提高到 0.9 再訓練。又學會了五個字母，而第一個類別仍然恰好是 F。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Vigilance 0.9</source>
   <translation>警戒參數 0.9</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Try every vigilance. The six letters fall into anything from 2 to 6 categories.</source>
   <translation>試遍各種警戒參數。六個字母可分成 2 到 6 個類別不等。</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>Try them all</source>
   <translation>全部試一遍</translation>
  </message>
  <message>
   <location filename="../../samples/art1-letters/sample.toml" />
   <source>A pattern changes only a category that it matches closely, and otherwise opens a new one. So ART1 can learn new patterns without forgetting old ones, which back-propagation cannot.</source>
   <translation>圖樣只會改變與它高度匹配的類別，否則就開闢新類別。因此 ART1 能學習新圖樣而不忘記舊圖樣，這是倒傳遞網路做不到的。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Two kinds of midge</source>
   <translation>兩種蠓蟲</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Fifteen midges were measured. Can a 2-3-2 network tell the species apart from antenna and wing length alone?</source>
   <translation>量測了十五隻蠓蟲。2-3-2 網路能僅憑觸角長度和翅長區分這兩個種類嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Watch the decision boundary form between the two groups. All 15 come out right.</source>
   <translation>觀察兩組之間的分界如何形成。15 隻全部正確。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Nearly all of 40 random restarts call the new specimens Apf, Apf and Af. Click a prediction to see its votes.</source>
   <translation>40 次隨機重啟幾乎都把新標本判為 Apf、Apf 和 Af。按一下某個預測結果可查看其得票。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Classify three more</source>
   <translation>再判別三隻</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Weight decay keeps the network from being too sure. The third specimen is still Af, but has about one chance in three of being Apf.</source>
   <translation>權重衰減使網路不至於過分自信。第三個標本仍判為 Af，但約有三分之一的可能是 Apf。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Regularise</source>
   <translation>正則化</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Apf carries a disease, so let missing one cost three times as much. The probabilities stay the same, and the third specimen is now called Apf.</source>
   <translation>Apf 會傳播疾病，因此把漏報它的代價設為三倍。機率不變，而第三個標本現在被判為 Apf。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Count the cost</source>
   <translation>計入代價</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>A cost belongs in the decision, and it needs honest probabilities. Without weight decay the outputs are so near 0 and 1 that the same cost changes nothing.</source>
   <translation>代價應當用在決策上，而這需要可靠的機率。沒有權重衰減時，輸出太接近 0 和 1，同樣的代價什麼也改變不了。</translation>
  </message>
  <message>
   <location filename="../../samples/midges/sample.toml" />
   <source>Measurements as printed in neural network courses. Other copies read 1.72 for the first wing and 1.78 for the tenth.</source>
   <translation>量測值取自類神經網路教材。在另一些版本中，第一個翅長為 1.72，第十個為 1.78。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Shanghai's water index</source>
   <translation>上海水環境綜合指數</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>A course published the weights of a 6-8-1 network, trained on the years up to 1997. What do they give for 1999, when 0.51 was measured?</source>
   <translation>某教材公布了一個 6-8-1 網路的權重，它是用 1997 年及以前的資料訓練的。1999 年的實測值是 0.51，這組權重會給出多少？</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>The published weights give 0.5159, which is 1.16% above the measured 0.51.</source>
   <translation>公布的權重給出 0.5159，比實測值 0.51 高 1.16%。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Predict 1999</source>
   <translation>預測 1999 年</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>From 0.7911 for 1990 to 0.5108 for 1998, every earlier year is within 0.002 of its measured value.</source>
   <translation>從 1990 年的 0.7911 到 1998 年的 0.5108，此前每一年與實測值之差都不超過 0.002。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>The earlier years</source>
   <translation>此前各年</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>The second row is 1999 with 0.2 less water per head, and the index rises to 0.5245. Type other values to ask your own question.</source>
   <translation>第二個樣本是把 1999 年的人均水量減少 0.2，指數升到 0.5245。輸入其他數值，即可提出自己的問題。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Train the same design 40 times on 1990 to 1997, rescaled to [−1, 1], and validate on 1998. The predictions for 1999 spread widely: 8 in 10 lie between about 0.35 and 0.6.</source>
   <translation>把 1990 至 1997 年的資料重新正規化到 [−1, 1]，將同樣的網路訓練 40 次，以 1998 年驗證。對 1999 年的預測結果很分散：八成在約 0.35 到 0.6 之間。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Eight rows cannot pin down 65 weights. One close prediction may be luck, so report the spread of many restarts.</source>
   <translation>八個樣本確定不了 65 個權重。一次預測得準可能只是運氣，因此應報告多次重啟結果的分散程度。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai/sample.toml" />
   <source>Data and weights as printed in neural network courses. The inputs are already scaled as (x − mean) / mean.</source>
   <translation>資料和權重取自類神經網路教材。輸入已按「(x − 平均值) / 平均值」正規化。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Growing the hidden layer</source>
   <translation>讓隱藏層增長</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>How many hidden units does Shanghai's water index need? Start from two, and add one whenever training stalls.</source>
   <translation>上海的水環境綜合指數需要多少個隱藏神經元？從兩個開始，每當訓練停滯就增加一個。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Units join the network one by one, until the goal is reached.</source>
   <translation>神經元逐個加入網路，直到達到目標。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Every restart fits the nine years, yet their predictions for 1999 differ by more than 0.15.</source>
   <translation>每次重啟都能擬合這九年，但對 1999 年的預測結果相差 0.15 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Ten restarts</source>
   <translation>10 次重啟</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Levenberg–Marquardt reaches the goal with two units. The stalls came from the method, not from the size.</source>
   <translation>Levenberg–Marquardt 只用兩個神經元就達到了目標。可見停滯源於演算法，而不是規模。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>A stronger method</source>
   <translation>更強的演算法</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>Growth finds a size that is enough for one method and one initialisation. It does not show that the size is needed, or that the forecast is right.</source>
   <translation>增長法找到的規模，只是對某一種演算法和某一組初始權重夠用。它既不說明必須這麼大，也不說明預測是對的。</translation>
  </message>
  <message>
   <location filename="../../samples/shanghai-growth/sample.toml" />
   <source>The years 1990 to 1998, as printed in neural network courses. The inputs are already scaled as (x − mean) / mean.</source>
   <translation>1990 至 1998 年的資料，取自類神經網路教材。輸入已按「(x − 平均值) / 平均值」正規化。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Beijing's population</source>
   <translation>北京的人口</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Four past years predict the next. From 1980 to 2010 that makes 27 windows. What comes in 2011?</source>
   <translation>用過去四年預測下一年。1980 至 2010 年共得到 27 組樣本。2011 年會是多少？</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>With Bayesian regularisation, the forecast for 2011 is about 754.</source>
   <translation>使用貝氏正則化，2011 年的預測值約為 754。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Forecast 2011</source>
   <translation>預測 2011 年</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Each prediction becomes an input of the next. The band widens, and ends where too few trial forecasts are left to measure it.</source>
   <translation>每個預測值都成為下一步的輸入。區間逐漸變寬，到試報次數少得無法估計時終止。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Ten years ahead</source>
   <translation>向前十年</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>The last five years are each predicted from earlier years alone. The network is under 1% off; repeating the last value is 1.16% off.</source>
   <translation>最後五年各自只用更早的年份來預測。網路的誤差不到 1%；重複上一個值的誤差為 1.16%。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>Check the past</source>
   <translation>回測過去</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>With nothing to hold the weights small, ten restarts of Levenberg–Marquardt give forecasts for 2011 that lie over 20 apart.</source>
   <translation>不對權重加以約束時，Levenberg–Marquardt 的十次重啟對 2011 年的預測相差 20 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>No regularisation</source>
   <translation>不用正則化</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>A forecast is worth having only if it beats repeating the last value, and does not depend on the random initial weights.</source>
   <translation>預測要勝過重複上一個值，並且不依賴於隨機初始權重，才有價值。</translation>
  </message>
  <message>
   <location filename="../../samples/beijing/sample.toml" />
   <source>A neural-network course's table of Beijing's population, in units of 10,000.</source>
   <translation>某類神經網路教材中的北京人口表，單位為萬人。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Rain in Baoding</source>
   <translation>保定的降雨</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>A 10-7-3 network forecasts light, moderate or heavy rain. In a course, it fitted 27 of 29 cases but forecast only 4 of 10. What went wrong?</source>
   <translation>10-7-3 網路預報小雨、中雨或大雨。在某教材中，它擬合對了 29 例中的 27 例，預報卻只對了 10 例中的 4 例。問題出在哪裡？</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>After 3,000 epochs, the network fits nearly all of the first 109 days.</source>
   <translation>3000 回合之後，網路幾乎擬合了前 109 天的全部資料。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>On new days, misses and false alarms outnumber the hits. The threat score for heavy rain falls from over 0.9 to under 0.4.</source>
   <translation>在新的日子裡，漏報和誤報比命中還多。大雨的 TS 評分從 0.9 以上降到 0.4 以下。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Forecast the last 50</source>
   <translation>預報最後 50 天</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Set some of the 109 days aside, to stop training in time. The fit is worse, but the forecast is better.</source>
   <translation>從 109 天中留出一部分，用來及時停止訓練。擬合變差了，預報卻變好了。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>Stop early</source>
   <translation>提前停止</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>With 101 weights for 109 days, the network memorises noise. A good fit to the past is no evidence of a good forecast.</source>
   <translation>109 天的資料配 101 個權重，網路記住的是偶然性。對過去擬合得好，並不能證明預報得好。</translation>
  </message>
  <message>
   <location filename="../../samples/baoding-rain/sample.toml" />
   <source>A synthetic stand-in, because the course does not print its data. The layer sizes, the scaling and the split are the course's.</source>
   <translation>教材沒有刊出資料，因此以合成資料代替。各層的規模、正規化方法和資料劃分與教材相同。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Groundwater safety in Jining</source>
   <translation>濟寧的地下水安全</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>A standard gives four grades for each of 18 indicators. Can an 18-18-1 network learn the standard, and then grade 27 real sites?</source>
   <translation>某標準把 18 項指標各分為四個等級。18-18-1 網路能學會這個標準，再給 27 個真實的取樣點評級嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>The network learns patterns drawn from the four grades. Their targets are 1.5 for I, 0.75 for II, 0.25 for III and −0.5 for IV.</source>
   <translation>網路學習從四個等級中抽取的樣本。目標值：I 級為 1.5，II 級為 0.75，III 級為 0.25，IV 級為 −0.5。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Learn the standard</source>
   <translation>學習標準</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Each site takes the grade whose target is nearest. Most are III, and the rest II. The published results stand beside them, for comparison only.</source>
   <translation>每個取樣點取目標值最接近的等級。多數為 III 級，其餘為 II 級。旁邊列出已發表的結果，僅供對照。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Grade the 27 sites</source>
   <translation>給 27 個取樣點評級</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>A self-organising map of four units finds the four grades without their targets. It too puts most sites in III.</source>
   <translation>四個神經元的自組織映射不用目標值就找出了四個等級。它也把多數取樣點歸入 III 級。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>Check with a map</source>
   <translation>用 SOM 檢驗</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>From other random weights, several sites change grade. A real site mixes good and bad indicators, as no training pattern does.</source>
   <translation>換一組隨機權重，有幾個取樣點的等級就變了。真實取樣點的指標有好有壞，而訓練樣本都不是這樣。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>The published outputs cannot be reproduced: sites 14 and 15 have the same inputs, yet different outputs. Trust a grade only where methods and restarts agree.</source>
   <translation>已發表的輸出無法重現：取樣點 14 和 15 的輸入相同，輸出卻不同。只有不同演算法和初始權重結論一致時，等級才可信。</translation>
  </message>
  <message>
   <location filename="../../samples/jining/sample.toml" />
   <source>The standard is as printed in a course. The training patterns are synthetic, and their targets are our choice. The site table lost its digit boundaries in print and is a model-made reconstruction; its indicators 4, 5, 11 and 12 are uncertain in places.</source>
   <translation>標準取自某教材。訓練樣本是合成的，其目標值由我們選定。取樣點資料表在印刷時遺失了數字之間的分隔，這裡是由模型重建的；其中第 4、5、11 和 12 項指標有些地方不確定。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Water levels near a pump</source>
   <translation>採灌井附近的水位</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>A well's level falls with pumping, rises with recharge, and feels both less from afar. Does one derived column, stress = (pumping - recharge) / distance, predict it better than the three raw ones?</source>
   <translation>井的水位隨開採下降、隨回灌上升，距離越遠，兩者的影響越小。只用一個衍生欄 stress = (pumping - recharge) / distance，會比用三個原始欄預測得更好嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>With stress as the only input, the levels lie on one curve.</source>
   <translation>以 stress 為唯一輸入時，各水位落在同一條曲線上。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Train on stress</source>
   <translation>用 stress 訓練</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Given pumping, recharge and distance, the network must find the formula itself. Its error on test wells more than doubles.</source>
   <translation>給它開採量、回灌量和距離，網路就得自己找出公式。它在測試集上的誤差增大了一倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Use the raw columns</source>
   <translation>使用原始欄</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Predict asks for the three raw columns, and computes the stress itself. The same pumping lowers the level less from further away.</source>
   <translation>「預測」頁只要求三個原始欄，stress 由它自己算出。同樣的開採量，距離越遠，水位降得越少。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Plan new wells</source>
   <translation>規劃新井</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>With few rows, what you already know of the physics is worth more than hidden units.</source>
   <translation>資料很少時，已知的物理規律比隱藏神經元更有價值。</translation>
  </message>
  <message>
   <location filename="../../samples/well-levels/sample.toml" />
   <source>Synthetic data, after a case in neural network courses. Dividing by distance is our reading of it.</source>
   <translation>合成資料，參照類神經網路教材中的一個案例。除以距離是我們對該案例的理解。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Several wells at once</source>
   <translation>同時預測多口井</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Three pumps draw on one aquifer. Can one network predict the levels in two observation wells from each pump's (pumping − recharge) / distance?</source>
   <translation>三口採灌井位於同一含水層。一個網路能根據各井的（開採量 − 回灌量）/ 距離，預測兩口觀測井的水位嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>One network with two outputs learns both levels. Its error falls more than a hundredfold.</source>
   <translation>一個有兩個輸出的網路同時學會兩個水位。誤差降到原來的百分之一以下。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>In the 12 months that were held out, both levels are within 2% of those measured.</source>
   <translation>在留出的 12 個月中，兩個水位與實測值之差都不超過 2%。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Relative errors</source>
   <translation>相對誤差</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Both plans pump the same total. Moving the load from pump 1 to pump 3 raises the northern level by over 3 m.</source>
   <translation>兩個方案的總開採量相同。把開採量從 1 號井移到 3 號井，北面的水位就上升 3 m 以上。</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>Compare two plans</source>
   <translation>比較兩個方案</translation>
  </message>
  <message>
   <location filename="../../samples/well-field/sample.toml" />
   <source>The two outputs share the hidden layer. A relative error depends on where zero lies, so read the error in metres too.</source>
   <translation>兩個輸出共用隱藏層。相對誤差取決於零點取在哪裡，因此還要看以公尺計的誤差。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Zones of well water</source>
   <translation>井水的分區</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Ninety wells are sorted by their chemistry alone. Do the clusters form zones on the map, and how much of the area is brackish?</source>
   <translation>九十口井僅按化學成分分群。各群集在地圖上會連成片嗎？微鹹水占多大面積？</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>One cluster has far more chloride than the others, and one far more nitrate.</source>
   <translation>一個群集的氯化物遠高於其他群集，另一個群集的硝酸鹽遠高於其他群集。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Find the clusters</source>
   <translation>找出各群集</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>The network never saw the column “water”, yet its three clusters are the three kinds.</source>
   <translation>「water」欄並未輸入網路，但它的三個群集恰好就是三種水。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Check them</source>
   <translation>核對一下</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>The brackish zone lies in the south-east, and covers about a fifth of the area.</source>
   <translation>微鹹水區位於東南部，約占總面積的五分之一。</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>Draw the map</source>
   <translation>繪製分區圖</translation>
  </message>
  <message>
   <location filename="../../samples/well-zones/sample.toml" />
   <source>The coordinates were not inputs. The clusters form zones because neighbouring wells hold like water.</source>
   <translation>座標並不是輸入。各群集之所以連成片，是因為相鄰的井水質相近。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Mapping a flood</source>
   <translation>繪製洪水分布圖</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>In a radar image water is dark, but every pixel is speckled. Can a network tell water from land by a pixel and its eight neighbours, and then map a flood that it never saw?</source>
   <translation>在雷達影像中水是暗的，但每個像素都帶有斑點雜訊。網路能根據一個像素及其八鄰域區分水和陸地，再繪出新影像中的洪水範圍嗎？</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Each row is one pixel of the river before the flood. Over 95% of the test pixels come out right.</source>
   <translation>每個樣本是洪水前河流影像中的一個像素。95% 以上的測試像素正確。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Without its eight neighbours, a pixel is wrong more than twice as often.</source>
   <translation>不用八鄰域時，像素的錯誤率是原來的兩倍多。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>One pixel alone</source>
   <translation>只用一個像素</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Apply the network to a later image. Water covered about a fifth of the valley before, and now covers nearly half.</source>
   <translation>把網路用於後來的一張影像。水面原先約占河谷的五分之一，現在接近一半。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Map the flood</source>
   <translation>繪出洪水範圍</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Neighbours average the speckle away. One marked image is enough to map others from the same sensor.</source>
   <translation>鄰近像素把斑點雜訊平均掉了。只需標註一張影像，就能處理同一感測器的其他影像。</translation>
  </message>
  <message>
   <location filename="../../samples/flood-map/sample.toml" />
   <source>Synthetic radar images of one valley, before and during a flood.</source>
   <translation>合成的雷達影像：同一河谷在洪水前和洪水期間的情形。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Diagnosing a pump</source>
   <translation>抽水機故障診斷</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>From its vibration and temperature, what is wrong with a pump, and how sure can we be?</source>
   <translation>根據振動和溫度，能判斷抽水機出了什麼故障嗎？有多大把握？</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>The regions sharpen as narrower spreads are tried. The spread that does best on left-out rows is kept.</source>
   <translation>隨著嘗試的擴展常數變小，各區域越來越分明。保留在留出樣本上表現最好的擴展常數。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Two are clear cases. The third is probably healthy, but may have a dry bearing.</source>
   <translation>其中兩台很明確。第三台多半正常，但也可能是軸承缺油。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Diagnose three pumps</source>
   <translation>診斷三台抽水機</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Let missing a dry bearing cost ten times as much. The third pump is now called in.</source>
   <translation>把漏報軸承缺油的代價設為十倍。第三台抽水機現在被判為需要檢修。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>A probabilistic network gives each fault a probability. What to do about it depends also on what a mistake would cost.</source>
   <translation>機率神經網路給出每種故障的機率。該怎樣處置，還取決於判斷錯誤的代價。</translation>
  </message>
  <message>
   <location filename="../../samples/pnn-faults/sample.toml" />
   <source>Synthetic: 25 readings for each of four states.</source>
   <translation>合成資料：四種狀態各 25 個讀數。</translation>
  </message>
 </context>
</TS>

format: 3
parser: covington
treebank: vi
tagger: own
training_data:
  sentences: 8467
  words: 164270
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 94371840
provenance:
  built_by: scripts/build-models --device torch-cpu southeast-asian
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  vi:
    treebank: vi
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1988
      words: 28700
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.0, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - train
      - dev
      sha256: ccaa1954f832310bfe14e0388b4448f6040e3296d4b50afccf6851f9fa202f9a
    dev_scores:
      LAS: 64.41
      UAS: 71.8
      UPOS: 91.48
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on vi with spelling noise in PyTorch, for 400 steps at size 64
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 85.34
          - 92.79
          sentences:
          - 99.49
          - 99.75
  vi_vtb.current:
    treebank: vi_vtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2335
      words: 43078
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.17, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - train
      - dev
      sha256: c6d279e1141afab4f3b4d7251c40ad58624bd590e710a85330b870570f98f1f6
    dev_scores:
      LAS: 65.01
      UAS: 74.34
      UPOS: 87.75
      words: 3012
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on vi_vtb.current with spelling noise in PyTorch, for 400 steps at size 64
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 82.73
          - 90.9
          sentences:
          - 97.81
          - 98.11
  th_tud.current:
    treebank: th_tud
    conventions: current
    scripts:
    - Thai
    training_data:
      sentences: 3132
      words: 66514
      licence: CC BY-SA 4.0
      credit: UD_Thai-TUD of UD 2.17, by Sriwirote, Panyut; Leong, Wei Qi; Polpanumas, Charin; Thanyawong, Santhawat;
        Tjhi, William Chandra; Aroonmanakun, Wirote; Rutherford, Attapol T.; Jiamsundutsadee, Ratanon; Maitreenukul,
        Punyanuch
      parts:
      - train
      - dev
      sha256: f1aabbd297294d903d58ab370880988a1f0aeb180ec29393223b6611977f1b0f
    dev_scores:
      LAS: 62.84
      UAS: 75.82
      UPOS: 86.95
      words: 3003
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on th_tud.current with spelling noise in PyTorch, for 400 steps at size 64
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 83.07
          - 87.11
          sentences:
          - 23.73
          - 23.73
  id_csui.current:
    treebank: id_csui
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 590
      words: 16343
      licence: CC BY-SA 4.0
      credit: UD_Indonesian-CSUI of UD 2.18, by Alfina, Ika; Arwidarasti, Jessica Naraiswari; Hanifmuti, Muhammad
        Yudistira; Dinakaramani, Arawinda; Manurung, Ruli; Rashel, Fam; Luthfi, Andry
      parts:
      - train
      sha256: 3a2db4c9992965dda54ca39729aae2e9c6b596bd053e14c14c53d443ae429fcb
    dev_scores:
      LAS: 76.8
      UAS: 80.98
      UPOS: 96.26
      words: 1845
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on id_csui.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 95.31
          - 95.31
          contractions:
          - 95.24
          - 95.24
  id_gsd.current:
    treebank: id_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 422
      words: 9635
      licence: CC BY-SA 4.0
      credit: UD_Indonesian-GSD of UD 2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Larasati, Septina Dian;
        Alfina, Ika
      parts:
      - dev
      sha256: 6c900459546ba7a7cbd0d64fd04dfaf4f1b03c0c8c520ee70eb8ad956fe33f6e
    dev_scores:
      LAS: 73.19
      UAS: 81.39
      UPOS: 92.19
      words: 1268
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: UDPipe's GRU, trained on id_gsd.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 97.56
          - 97.56
          contractions:
          - 63.16
          - 63.16
settings:
  preset: default
  epochs: 7
  kept_epoch: 7
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.5
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 30000
  max_words: 12000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 600
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 96
  own_tagger: true
  tagger_units: 96
  slots: 10
  distance_features: true
  move_units: 64
  label_units: 96
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.007
  decay: true
  dropout: 0.15
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  second_stage_epochs: 4
seed: 1
files:
  encoder.npz: 018eb0c84e074597c6fed0f2b28247e2c661c6d39bc68d37e46d9f8426faef09
  id_csui.current.classes.npz: a017751f67707f9666db5b855d801f1bbf899e0dcacf867a72f15f42dd9e31e7
  id_csui.current.confidence.json: 4bda822484bbcc60a6cf92198cb0e48684825dc0aebc21db4e0cb940b58f6370
  id_csui.current.exceptions.json: f54332aaffbc49479dcaf490f6bb4204b43f12d3761d2711b9946156e902c09c
  id_csui.current.labels.json.xz: bb42f8641c78708a5f26823b5e2a444be303a0a9f674edf9c8a719701157bece
  id_csui.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  id_csui.current.tags.json.xz: b4520a5b51790d96567cdaa31740b788aaf3a4f65a9a8aa0c52b736430106955
  id_csui.current.treebank.npz: fcc7c0423d781737cd67f6557c598a61b60515fbd001175136ac1661560a77c3
  id_csui.current.udpipe.model: 841825e5dd320f64d8231b7e512ced00152a7b78a9170d551acd4da7589ca87b
  id_gsd.current.classes.npz: bacaeeed50ccaa1d0f32227ea2cb881e2de7bf77206668e5cf0e8df26d21e901
  id_gsd.current.confidence.json: 83cea2261953703785c040b444a9aafef42c4e32fd95bc1b913d4f7b10ffc9bc
  id_gsd.current.exceptions.json: ae51a485c0677a8a7557491fb3a00276977dc2cb412ba91fa5c437d9a450a4ed
  id_gsd.current.labels.json.xz: c94eb78d96310cf3dd484685790f9d2df81bb8f49b52da4086b21ff5d65f3f15
  id_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  id_gsd.current.tags.json.xz: f967cba0a33da97875c337f01e45c6d27a728ab559630da047cc4f5030d14e00
  id_gsd.current.treebank.npz: 2f9e769104d5a1bc2c59000ffcde0af824a40036b4580d120649a59971ad7143
  id_gsd.current.udpipe.model: 5697da24520d0c71274be26071c3bee33cef640d85660f40d3d1e8361d259621
  lexicon.json.xz: 61040233b37635b0e522650d8afe5b2e791174b028638c4734a5c4ad091a1f4d
  perceptrons.npz: 3c0bac371303b2a3575b695d351c3901e88a06135b79aa22aa2bb454c8364dca
  refiner.npz: 9eb77750cdf3275abeed116e6a13b30a6cf312918b19d41a5329564e15d75aa2
  seen.bin: 3358d0974f2ba70a4c6b7a785517d47a9ece693dd7d6693efa82c5961c7bc2f5
  tagger.npz: 9980dc69e12f6a5658788d11e9d0307d4ac8ab9dfd41ba2febb441501f24e978
  th_tud.current.classes.npz: ef88fd416271f93538ee6a09b5ba464ab775720d29ce64f298ebdd901ceeb01a
  th_tud.current.confidence.json: 61d3da71a63f29a6da64f3b7a5ce7646b63c574858133d255fff9137553f5f8e
  th_tud.current.labels.json.xz: 83f2823a23cc4a60d53e573558b222ff22bd61fe378056cdd9ac101404846675
  th_tud.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  th_tud.current.refiner.json.xz: 478116b17213e82f589d85cb9f4d44ea3d44caf183e82451102f1a04fdf8e369
  th_tud.current.tags.json.xz: 8b914e6a7b694979b65887d6e8f845064ece0198065edd35c5c1cac229ece5f7
  th_tud.current.treebank.npz: 7b50b2c33d065fadf5b3528f77e089d467f7b3c42f766cc6413beefa68477a0b
  th_tud.current.udpipe.model: f8f16df0142e744b9a1cb2e4b855a081e12ee2dc3667f1d85ba6e7e923fc3347
  vi.classes.npz: 2b1f65fd23597ffbe33bf05d54e8b8e49c757243b8d53b1cd238807b0ddd67a1
  vi.confidence.json: 84850786c14fb5e5120e2c47f1a85e2a6cb2e77dc011eef7bab0b96766859b3e
  vi.labels.json.xz: a9594b99a4de5cc1eb36e839dcbb3d63a027108a0ea55b7ad78a00008bfcc889
  vi.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  vi.refiner.json.xz: b3b550b66ea6534080e90dbd4969bf56e44f9ffaa5085bdab4122574287a5533
  vi.tags.json.xz: 5b30492399be587ee3d7e4ee54d6374c672b89a9e01527debb63df5edb62b178
  vi.treebank.npz: c4f7f42134cc818739844dea4c09fac82b2deddba15db25ce4d872346fa76d76
  vi.udpipe.model: 954356e6fe391b15d6220a7da3b8b96e18b4aaddbb7521e80a72861062ab64d7
  vi_vtb.current.classes.npz: d9ae7eb807b0949788d0d2e95a4b5a0ec22e6ca2f0c2f3b80443c11c5e143e71
  vi_vtb.current.confidence.json: 41e38f147ef999d277d1744afd18e47695b4bf3366d39c807c6843b033982943
  vi_vtb.current.labels.json.xz: 12ce25eb6486ed1041ca5908b9851b34f9693428b97ca927b194a0d0d9f696f4
  vi_vtb.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  vi_vtb.current.refiner.json.xz: b8bdacb9263808e7cc8e01c7469af4c900491dc1ed280f8e9a95430b29795c62
  vi_vtb.current.spacing.json: 209f0729271d77e2638df7b2bdca1946173a0f1a8dfcc0938d9b2ba7c6294e24
  vi_vtb.current.tags.json.xz: 31038861c76377d8c92ecd395e32562149e1ef06e6d41599d1498418ec19d51f
  vi_vtb.current.treebank.npz: a37eda714055e68b728ba7bedf41c4932868fc074ef151b1592a0bd4cdcf12b4
  vi_vtb.current.udpipe.model: 183ecc62aa9fe821889dad6ce7d3726df0abf287fe1bd5a4614cb932c0d87e2a

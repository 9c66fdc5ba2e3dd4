# What scripts/build-models trains. A treebank is UD 2.0's, or with `.current` today's.

# Changes to the default preset. The sizes and the epochs fit two CPU-hours, and more of either would gain.
settings:
  lstm_units: 96
  affix_size: 80
  word_size: 48
  move_units: 64
  label_units: 96
  tagger_units: 96
  max_batch_words: 600
  dropout: 0.15
  spelling_noise: 0.1
  learning_rate: 0.007
  large_treebank_words: 0
  max_words: 12000
  embedding_bits: 5
  sentence_letter_dropout: 0.05

# Scores are published on these dev sets, so they are held out whole. Of any other treebank's train and dev
# together, the last tenth is held out, up to 3,000 words.
whole_dev: [en, pt, en_ewt.current]

# Where a treebank's README and its LICENSE.txt differ, the stricter binds.
licences:
  lzh_kyoto.current: [CC BY-SA 4.0, "its README says public domain, but its licence file CC BY-SA 4.0"]
  nl_lassysmall: &lassy [CC BY-NC-SA 4.0, "its licence file names CC BY-SA 4.0, but links to CC BY-NC-SA 4.0"]
  nl_lassysmall.current: *lassy

# These training sets are of an older release than their dev sets, which decide the conventions. The columns named are not
# learnt from them: of the dev set's known words, a tenth or so have a value there that the training set never gives them.
older:
  {be_hse.current: xpos, cu_proiel.current: "", da_ddt.current: "", fa_seraji.current: xpos, ga_idt.current: feats,
   grc_perseus.current: "", hy_armtdp.current: feats, hyw_armtdp.current: feats, id_gsd.current: feats,
   is_modern.current: feats, it_old.current: "", ja_gsd.current: lemma, ja_gsdluw.current: lemma, ko_gsd.current: "",
   ko_kaist.current: "", la_llct.current: "", la_proiel.current: feats, lt_alksnis.current: xpos feats, lv_lvtb.current: "",
   lzh_kyoto.current: xpos, nl_alpino.current: feats, no_bokmaal.current: xpos, no_nynorsk.current: xpos feats,
   orv_rnc.current: "", ro_nonstandard.current: "", ru_taiga.current: feats, sa_vedic.current: "",
   sd_isra.current: xpos feats, sl_sst.current: "", sv_lines.current: "", sv_talbanken.current: lemma,
   tr_boun.current: xpos feats, uk_iu.current: "", xcl_caval.current: lemma feats, zh_gsd.current: "",
   zh_gsdsimp.current: xpos}

# A sample too small to show its conventions is trained as one with today's treebank of the language.
joined: {sme: sme_giella.current, ug: ug_udt.current}

# Too little text for a tokenizer: a relative's is used.
tokenizer_from: {bxr: ky_ktmu.current, kk: ky_ktmu.current, hsb: sk, kmr: hr}

# Languages whose words spaces do not mark.
wide_tokenizer: [ja, lzh, th, vi, zh]

# `serves` are the bundle's treebanks; `learns_from` are only trained on. A bundle with any restricted data is
# restricted, so each family has an open bundle, and the restricted treebanks have bundles of their own.
# `germanic` and the `*-2017` bundles mix licences, so the build refuses them as they are grouped here.
bundles:
  en:
    serves: en en_ewt.current
    epochs: 20
    second_stage_epochs: 20
    compressed: false  # the most used bundle starts sooner
    settings:
      {lstm_units: 128, affix_size: 112, word_size: 64, move_units: 96, label_units: 128, tagger_units: 192,
       max_batch_words: 3000, dropout: 0.27, spelling_noise: 0.2, max_words: 16000, sentence_letter_dropout: 0,
       muon: true, learning_rate: 0.008}
  pt:
    serves: pt pt_bosque.current pt_gsd.current pt_petrogold.current pt_porttinari.current
    epochs: 7
    settings:
      {lstm_units: 128, affix_size: 112, word_size: 64, move_units: 96, label_units: 128, tagger_units: 192,
       max_batch_words: 1500, dropout: 0.22, spelling_noise: 0.2, max_words: 16000, sentence_letter_dropout: 0}
  xx:
    serves: xx
    epochs: 4
    second_stage_epochs: 2
    settings: {input_dropout: 0.2, sentence_letter_dropout: 0.6, letter_dropout: 0.1, max_words: 6000}
  sme:
    serves: sme sme_giella.current
    learns_from: fi myv_jr.current
  germanic:
    epochs: 7
    serves: >
      de_gsd.current da nl nl_lassysmall sv af_afribooms.current da_ddt.current fo_farpahc.current is_gc.current
      nds_lsdc.current nl_alpino.current nl_lassysmall.current no_bokmaal.current no_nynorsk.current
      sv_talbanken.current yi_yitb.current
  romance:
    epochs: 4
    second_stage_epochs: 3
    serves: >
      es_gsd.current ro fr_gsd.current fr_parisstories.current fr_rhapsodie.current it_markit.current
      it_old.current it_parlamint.current it_twittiro.current la_circse.current la_llct.current
      ro_nonstandard.current ro_rrt.current ro_simonero.current
    learns_from: es_ancora.current  # es_gsd has too few enclitics, and no `nos`
  balto-slavic:
    epochs: 6
    second_stage_epochs: 3
    serves: >
      ru_taiga.current cs_cac cs_cltt hr hsb sk be_hse.current cs_cac.current cs_cltt.current hr_set.current
      lt_alksnis.current lv_lvtb.current orv_rnc.current pl_mpdt.current ru_gsd.current ru_poetry.current
      sl_ssj.current sl_sst.current sr_set.current uk_parlamint.current
  turkic-uralic:
    epochs: 7
    serves: >
      fi fi_ftb bxr kk ug fi_ftb.current fi_tdt.current myv_jr.current ky_ktmu.current tr_atis.current
      tr_boun.current tr_framenet.current tr_kenet.current tr_penn.current ug_udt.current uz_uzudt.current
  celtic:
    epochs: 7
    serves: ga cy_ccg.current ga_idt.current ga_twittirish.current gv_cadhan.current
  east-asian:
    epochs: 5
    second_stage_epochs: 8
    serves: >
      zh_gsd.current zh_gsdsimp.current lzh_kyoto.current ja_gsd.current ja_gsdluw.current ko_gsd.current
      ko_kaist.current ko_ksl.current
  southeast-asian:
    epochs: 7
    second_stage_epochs: 8
    serves: vi vi_vtb.current th_tud.current id_csui.current id_gsd.current
  indo-iranian-semitic:
    epochs: 8
    serves: >
      fa kmr fa_perdt.current fa_seraji.current sa_vedic.current sd_isra.current he_iahltknesset.current
      he_iahltwiki.current
  greek-caucasus:
    epochs: 6
    serves: >
      el_gud.current grc_ptnk.current hy_armtdp.current hy_bsut.current hyw_armtdp.current ka_glc.current
      ka_gnc.current
  contact-languages:
    epochs: 3
    second_stage_epochs: 3
    serves: pcm_nsc.current ht_adolphe.current qaf_arabizi.current

  germanic-2017:
    serves: de en_lines en_partut no_bokmaal no_nynorsk sv_lines
    learns_from: da sv nl
  romance-2017:
    serves: es ca es_ancora fr fr_partut fr_sequoia gl gl_treegal it pt_br
    learns_from: it_markit.current
    epochs: 8
  balto-slavic-2017:
    serves: ru bg lv pl sl sl_sst uk
    learns_from: sk ru_taiga.current uk_parlamint.current
    epochs: 14
  classical-2017:
    serves: la cu el got grc grc_proiel la_ittb la_proiel
    epochs: 11
    second_stage_epochs: 6
    settings: {muon: true, bfloat16: true, max_batch_words: 1200, learning_rate: 0.01, dropout: 0.2}
  agglutinative-2017:
    serves: hu et eu ko tr
    learns_from: fi
    epochs: 11
  asian-2017:
    serves: id he ja ur zh
    learns_from: he_iahltwiki.current
    epochs: 12
    second_stage_epochs: 6

# The networks on a pretrained encoder, which `udbox download best` completes. Each serves the treebanks of one licence.
teachers:
  best:
    licence: CC BY-SA 4.0
    epochs: 6
    # The encoder's languages that have no open treebank: whose embedding each takes, and whose segmenter. Where a restricted
    # treebank of the language or a close relative has held-out sentences, they chose the embedding.
    no_data:
      {am: xx xx, ar: fa_seraji.current xx, as: xx xx, az: tr_boun.current tr_boun.current, bg: xx ru_taiga.current,
       bn: xx xx, br: xx xx, bs: hr_set.current hr_set.current, eo: xx xx, et: fi_tdt.current fi_tdt.current,
       eu: fi_tdt.current xx, fy: nl_alpino.current nl_alpino.current, gd: ga_idt.current ga_idt.current,
       gl: es_gsd.current xx, gu: sd_isra.current xx, ha: xx xx, hi: sd_isra.current xx, hu: de_gsd.current xx,
       jv: id_gsd.current id_gsd.current, kn: tr_boun.current xx, mg: xx xx, mk: xx ru_taiga.current,
       ml: tr_boun.current xx, mn: tr_boun.current xx, ms: id_gsd.current id_gsd.current, ne: sd_isra.current xx,
       om: xx xx, or: xx xx, pa: sd_isra.current xx, pl: cs_cac.current pl_mpdt.current, ps: xx xx, si: xx xx,
       so: xx xx, su: id_gsd.current id_gsd.current, sw: xx xx, ta: tr_boun.current xx, tl: xx xx, ur: xx xx, xh: xx xx}
  best-nc:
    licence: CC BY-NC-SA 4.0
    epochs: 6
    learns_from: es_ancora.current fi_ftb.current pt_porttinari.current
  best-gpl:
    licence: GNU GPL 3.0
    epochs: 8
    learns_from: pl_mpdt.current sk
    settings: &smaller {lstm_units: 160, context_size: 192, max_batch_words: 1600, dropout: 0.25, max_vocabulary: 15000}
  best-lgpllr:
    licence: LGPL-LR
    epochs: 9
    learns_from: es_ancora.current pt_porttinari.current
    settings: *smaller

teaching:
  balance: 0.3
  settings:
    encoder_layers: 12
    layer_mix: false
    context_size: 256
    context_dropout: 0.1
    word_size: 0
    affix_size: 48
    max_words: 1
    max_vocabulary: 60000
    xpos_size: 16
    feats_size: 24
    treebank_size: 32
    lstm_units: 256
    label_units: 192
    tagger_units: 192
    dropout: 0.16
    muon: true
    int8: true
    learning_rate: 0.005
    max_batch_words: 3000
    large_treebank_words: 0
    embedding_bits: 6
    treebank_dropout: 0.02
  segmenters: {hi_hdtb.current: xx, mr_ufal.current: xx, sq_staf.current: xx, te_mtg.current: xx}
  unknown: [bxr, cu, egy, got, gv, hsb, ht, myv, naq, pcm, qaf, say, sme, yrl]
  # The most words of a treebank: more for those that label text.
  most_words:
    {"2017": 50000, current: 20000, en: 120000, pt: 60000, en_ewt.current: 210000,
     pt_bosque.current: 80000, pt_gsd.current: 40000,
     da: 130000, fa: 130000, id: 130000, ja: 130000, nl: 130000, sv: 130000, zh: 130000,
     ja_gsdluw.current: 20000, zh_gsd.current: 60000, ko_kaist.current: 130000, ko_gsd.current: 40000,
     no_bokmaal.current: 130000, no_nynorsk.current: 50000, ro_rrt.current: 130000, tr_boun.current: 110000,
     ca: 60000, es: 60000, fr_gsd.current: 40000, ga_idt.current: 50000, is_modern.current: 40000, cy: 35000,
     lv: 70000, ru_taiga.current: 60000, sk: 70000, sl: 30000, sr: 60000, th: 70000, vi: 45000, af: 35000,
     lt: 30000, hy_bsut.current: 30000, uk_parlamint.current: 40000, it_markit.current: 30000,
     ar: 120000, hi: 100000, bg: 70000, et_edt.current: 70000, uk_iu.current: 50000, el_gdt.current: 50000,
     pl: 60000, hu: 35000, eu: 25000, it_partut.current: 35000, it_vit.current: 30000, fr_sequoia.current: 60000,
     en_gum.current: 40000, sv_lines.current: 30000, gl: 30000}

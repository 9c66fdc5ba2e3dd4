# What scripts/build-models trains. A treebank is UD 2.0's, or with `.current` today's.

# Changes to the default preset. The sizes are for speed, and the epochs for about ten CPU-minutes a language: more would gain.
settings:
  lstm_units: 112
  affix_size: 80
  word_size: 48
  move_units: 80
  label_units: 112
  tagger_units: 128
  max_vocabulary: 16000
  max_words: 6000
  embedding_bits: 4
  muon: true
  int8: true
  max_batch_words: 1200
  large_treebank_words: 0
  dropout: 0.12
  input_dropout: 0.07
  word_dropout: 0.5
  tag_dropout: 0.7
  spelling_noise: 0.1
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
tokenizer_from: {bxr: ky_ktmu.current, kk: ky_ktmu.current, kk_ktb.current: ky_ktmu.current, hsb: pl_mpdt.current, kmr: hr}

# The text of a treebank that is not its language's whole folder.
text_of: {zh_gsd.current: zh-Hant, zh: zh-Hant, no_nynorsk.current: no/ntrex-nynorsk, no_nynorsk: no/ntrex-nynorsk}

# Languages whose words spaces do not mark.
wide_tokenizer: [ja, lzh, th, vi, zh]

# `serves` are the bundle's treebanks; `learns_from` are only trained on. `text` is how many words of raw text a teacher labels
# for each. A bundle with any restricted data is restricted, so such treebanks have bundles of their own.
bundles:
  german-dutch:
    serves: de_gsd.current nl_alpino.current nl
    text: {de_gsd.current: 400000, nl_alpino.current: 90000, nl: 50000}
    settings: &two {max_vocabulary: 26000, max_words: 10000}
  scandinavian:
    serves: sv_talbanken.current sv da_ddt.current da no_bokmaal.current no_nynorsk.current
    text: {sv_talbanken.current: 160000, sv: 40000, da_ddt.current: 140000, da: 40000, no_bokmaal.current: 80000}
    weights: {no_nynorsk.current: 0.35}
    epochs: 8
    settings: *two
  french-spanish:
    serves: es_gsd.current es_ancora.current fr_gsd.current fr_parisstories.current fr_rhapsodie.current
    text: {es_gsd.current: 300000, fr_gsd.current: 300000}
    epochs: 8
    settings: *two
  romanian:
    serves: ro_rrt.current ro ro_nonstandard.current ro_simonero.current
    text: {ro_rrt.current: 130000, ro: 40000}
    weights: {ro_nonstandard.current: 0.5}
  czech-slovak:
    serves: cs_cac.current cs_cac cs_cltt.current cs_cltt sk_snk.current sk
    text: {cs_cac.current: 270000, cs_cac: 70000, sk_snk.current: 50000, sk: 30000}
    settings: *two
  south-slavic:
    serves: hr_set.current hr sr_set.current sl_ssj.current sl_sst.current
    text: {hr_set.current: 290000, hr: 40000, sl_ssj.current: 280000}
    epochs: 8
    settings: *two
  russian:
    serves: ru_gsd.current ru_taiga.current ru_poetry.current
    text: {ru_gsd.current: 380000}
    tokenizer_steps: 1000
  finnic:
    serves: fi_tdt.current fi fi_ftb.current fi_ftb sme_giella.current sme myv_jr.current
    text: {fi_tdt.current: 210000, fi: 50000, fi_ftb: 30000}
    settings: {max_vocabulary: 20000}
  turkish:
    serves: tr_boun.current tr_atis.current tr_framenet.current tr_kenet.current tr_penn.current
    text: {tr_boun.current: 220000}
  chinese-japanese:
    serves: zh_gsdsimp.current zh_gsd.current lzh_kyoto.current ja_gsd.current ja_gsdluw.current
    text: {zh_gsdsimp.current: 280000, zh_gsd.current: 70000, ja_gsd.current: 130000}
    weights: {lzh_kyoto.current: 0.12, ja_gsdluw.current: 0.3, zh_gsd.current: 0.4}
    second_stage_epochs: 5
    settings: {max_vocabulary: 26000, max_words: 14000}
  korean:
    serves: ko_kaist.current ko_gsd.current ko_ksl.current
    text: {ko_kaist.current: 60000, ko_gsd.current: 60000}
    settings: {max_vocabulary: 22000}
  iranian:
    serves: fa_seraji.current fa fa_perdt.current kmr
    text: {fa_seraji.current: 150000, fa: 40000}
  hebrew:
    serves: he_iahltwiki.current he_iahltknesset.current
    text: {he_iahltwiki.current: 250000}
  en:
    serves: en en_ewt.current
    text: {en_ewt.current: 450000, en: 140000}
    epochs: 14
    tokenizer_steps: 6000
    second_stage_epochs: 20
    compressed: false  # the most used bundle starts sooner
    settings:
      {lstm_units: 128, affix_size: 112, word_size: 64, move_units: 96, label_units: 128, tagger_units: 192,
       max_vocabulary: 26000, max_words: 16000, max_batch_words: 2000, dropout: 0.18, spelling_noise: 0.2,
       sentence_letter_dropout: 0}
  pt:
    serves: pt pt_bosque.current pt_gsd.current pt_petrogold.current pt_porttinari.current
    text: {pt_bosque.current: 150000, pt: 40000}
    epochs: 8
    tokenizer_steps: 1500
    settings:
      {lstm_units: 128, affix_size: 112, word_size: 64, move_units: 96, label_units: 128, tagger_units: 192,
       max_vocabulary: 20000, max_words: 12000, max_batch_words: 1500, dropout: 0.16, spelling_noise: 0.2,
       sentence_letter_dropout: 0}
  xx:
    serves: xx
    epochs: 6
    tokenizer_steps: 2000
    second_stage_epochs: 0  # it gains 0.4 on sentences, for 2 MB and much memory
    settings: {input_dropout: 0.2, sentence_letter_dropout: 0.6, letter_dropout: 0.1, tag_dropout: 0.3}
  indonesian:
    serves: id_gsd.current id_csui.current tl.current
    text: {id_gsd.current: 200000, tl.current: 60000}
  italian-catalan:
    serves: >
      it_markit.current it_old.current it_parlamint.current it_twittiro.current ca_ancora.current gl.current
      la_circse.current la_llct.current
    text: {it_markit.current: 300000, ca_ancora.current: 100000, gl.current: 60000}
    weights: {la_llct.current: 0.3}
    epochs: 8
    settings: *two
  ukrainian-polish:
    serves: uk_parlamint.current be_hse.current orv_rnc.current pl_mpdt.current bg.current mk.current
    learns_from: hsb
    text:
      {uk_parlamint.current: 200000, pl_mpdt.current: 180000, be_hse.current: 50000, bg.current: 80000, mk.current: 40000}
    epochs: 8
    settings: *two
  indic:
    serves: hi.current ur.current bn.current mr_ufal.current sa_vedic.current sd_isra.current te_mtg.current ta.current
    text:
      {hi.current: 150000, ur.current: 60000, bn.current: 80000, mr_ufal.current: 50000, te_mtg.current: 30000,
       ta.current: 40000}
    epochs: 8
    settings: {max_vocabulary: 22000, max_words: 8000}
  arabic-swahili:
    serves: ar.current sw.current
    text: {ar.current: 180000, sw.current: 80000}
  vietnamese-thai:
    serves: vi_vtb.current vi th_tud.current
    text: {vi_vtb.current: 110000, vi: 70000, th_tud.current: 100000}
    settings: {max_vocabulary: 10000, max_words: 8000}
  central-asian:
    serves: kk kk_ktb.current ky_ktmu.current ug ug_udt.current uz_uzudt.current az.current bxr
    text: {kk: 80000, ky_ktmu.current: 40000, uz_uzudt.current: 50000, az.current: 40000}
    settings: {max_words: 3000}
  baltic:
    serves: lv_lvtb.current lt_alksnis.current
    text: {lv_lvtb.current: 60000, lt_alksnis.current: 130000}
    settings: {max_words: 4000}
  atlantic:
    serves: >
      is_modern.current is_gc.current fo_farpahc.current af_afribooms.current yi_yitb.current ga_idt.current ga
      ga_twittirish.current gv_cadhan.current cy_ccg.current
    learns_from: nds_lsdc.current
    text:
      {is_modern.current: 90000, af_afribooms.current: 40000, ga_idt.current: 40000, ga: 40000, cy_ccg.current: 50000}
    epochs: 10
    settings: {max_vocabulary: 22000, max_words: 8000}
  greek-armenian:
    serves: >
      el_gud.current grc_ptnk.current sq_staf.current hy_bsut.current hy_armtdp.current hyw_armtdp.current ka_glc.current
      ka_gnc.current
    text: {el_gud.current: 160000, sq_staf.current: 50000, hy_bsut.current: 80000, ka_glc.current: 50000}
    settings: {max_vocabulary: 22000}
  # The teacher knows none of these languages.
  untaught:
    serves: >
      pcm_nsc.current ht_adolphe.current qaf_arabizi.current egy_ujaen.current say_autogramm.current pro_corag.current
      fr_alts.current
    epochs: 14
    settings: {max_vocabulary: 10000, max_words: 4000, dropout: 0.2}
  # With little gold and no text, these two need their nearest relatives' treebanks.
  sorbian-saxon:
    serves: hsb nds_lsdc.current
    learns_from: >
      cs_cac cs_cltt sk sk_snk.current pl_mpdt.current sl_ssj.current hr de_gsd.current nl nl_alpino.current
      af_afribooms.current
    weights: {sk_snk.current: 0.4, nl_alpino.current: 0.25, af_afribooms.current: 0.6}
    balance: 0.4
    epochs: 14
    settings: {max_vocabulary: 14000, max_words: 2500, dropout: 0.2, input_dropout: 0.15}

  arabic-nc:
    serves: ar_padt.current
    text: {ar_padt.current: 180000}
    epochs: 11
    tokenizer_steps: 1000
  indic-nc:
    serves: hi_hdtb.current ur_udtb.current ur ta_ttb.current
    text: {hi_hdtb.current: 100000, ur: 100000, ta_ttb.current: 40000}
    settings: {max_vocabulary: 20000, max_words: 10000}
  germanic-nc:
    serves: de nl_lassysmall nl_lassysmall.current no_bokmaal no_nynorsk sv_lines sv_lines.current
    text: {de: 210000, nl_lassysmall: 110000, no_bokmaal: 70000, no_nynorsk: 25000, sv_lines: 70000}
    epochs: 8
    settings: *two
  english-nc:
    serves: en_gum.current en_lines en_lines.current en_partut en_partut.current
    text: {en_lines: 70000, en_partut: 70000}
  french-spanish-nc:
    serves: es fr fr_partut fr_partut.current fro_profiterole.current frm_profiterole.current oc_ttb.current
    text: {es: 220000, fr: 200000, fr_partut: 40000}
    epochs: 8
    settings: *two
  italian-portuguese-nc:
    serves: it_isdt.current it it_partut.current it_vit.current pt_br gl gl_ctg.current
    text: {it: 190000, it_isdt.current: 80000, pt_br: 180000, gl: 60000}
    epochs: 8
    settings: *two
  east-slavic-nc:
    serves: ru uk uk_iu.current bg bg_btb.current qpm_philotis.current
    text: {ru: 220000, uk: 70000, uk_iu.current: 70000, bg: 70000}
    epochs: 8
    settings: *two
  west-slavic-nc:
    serves: pl_pdb.current cs_fictree.current cs_pdtc.current sl sl_sst lv
    text: {pl_pdb.current: 200000, sl: 150000, cs_pdtc.current: 60000, lv: 40000}
    epochs: 8
    settings: *two
  latin-nc:
    serves: >
      la_proiel.current la_proiel la_ittb la_ittb.current la la_perseus.current la_udante.current cu cu_proiel.current got
      got_proiel.current xcl_caval.current
    text: {la_ittb: 60000, la_proiel: 60000}
    settings: {max_vocabulary: 22000, dropout: 0.16}
  greek-nc:
    serves: el_gdt.current el grc grc_perseus.current grc_proiel grc_proiel.current
    text: {el_gdt.current: 100000}
    epochs: 11
    settings: {dropout: 0.18}
  estonian-hungarian-nc:
    serves: et_edt.current et et_ewt.current hu hu_szeged.current
    text: {hu: 170000, et: 60000}
    weights: {et_edt.current: 0.6}
    epochs: 8
    settings: *two
  basque-turkish-nc:
    serves: eu eu_bdt.current tr tr_imst.current ko naq_kdt.current yrl_complin.current
    text: {eu: 200000, tr: 100000, ko: 25000}
    settings: {max_vocabulary: 22000}
  asian-nc:
    serves: zh ja id he he_htb.current hbo_ptnk.current
    text: {zh: 130000, ja: 140000, he: 160000, id: 60000}
    second_stage_epochs: 6
    epochs: 8
    settings: {max_vocabulary: 26000, max_words: 14000}
  catalan-polish-gpl:
    serves: ca es_ancora pl pl_lfg.current
    text: {ca: 140000, es_ancora: 160000, pl: 120000}
    epochs: 8
    settings: *two
  french-galician-lgpllr:
    serves: fr_sequoia fr_sequoia.current gl_treegal gl_treegal.current
    text: {fr_sequoia: 130000, gl_treegal: 90000}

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

/** The words that people label the parts of a quiz with, as pieces of regular expressions. */
const anyOf = (words: string): string =>
  `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", "[ _]?")})`;

export const QUESTION =
  anyOf(`question new_question ques qn q spørsmål spørgsmål spm sp oppgave opgave fråga
  uppgift frage aufgabe vraag pregunta pergunta questão domanda quesito câu_hỏi câu soal pertanyaan
  pytanie zadanie otázka kysymys kérdés întrebarea soru вопрос питання задание ερώτηση السؤال سؤال
  שאלה प्रश्न ข้อ 問題 问题 問 문제 problem exercise`);

/** What heads several questions, and may also label a single one. */
export const EXERCISE =
  anyOf(`exercise ex task activity oppgave opgave øvelse uppgift övning aufgabe
  übung oefening exercice ejercicio exercício esercizio ćwiczenie упражнение`);

export const RIGHT = anyOf(`correct[aoe]? right riktig rett rigtigt? rätt richtige? corret[ao] certa
  juist goed bonne đúng benar poprawna prawidłowa správná oikea doğru правильный верно 正确`);

export const WRONG = anyOf(
  `incorrect[aoe]? wrong feil galt forkert fel falsche? fout faux errad[ao]`,
);

const REPLY = anyOf(`answer answ ans svar antwort antwoord respuesta resposta réponse risposta
  đáp_án trả_lời kunci_jawaban jawaban jawapan odpowiedź odpověď vastaus válasz răspuns cevap ответ відповідь
  απάντηση الإجابة الجواب תשובה उत्तर คำตอบ 答案 参考答案 答え 答 正解 정답`);

const SOLUTION = anyOf(`key solution fasit facit løsning lösung solución gabarito kunci เฉลย`);

export const ANSWER = `(?:(?:the )?(?:${RIGHT}[ _]?)?${REPLY}(?:\\(s\\))?(?: ${RIGHT})?|${RIGHT}(?: option| choice)?|(?:alternativa|opción) ${RIGHT}|${SOLUTION})`;

export const KEY_HEADING = `(?:${REPLY}|${SOLUTION}|${anyOf(`answers solutions svarene løsninger
  løsningsforslag mark_scheme marking_scheme marking_guide teacher(?:['’]?s)?_copy memo memorandum lösungen antworten antwoorden respuestas soluciones respostas réponses corrigé
  risposte soluzioni odpowiedzi vastaukset cevaplar ответы`)})`;

export const NOTE = anyOf(`explanation explain rationale feedback note reason comment hint reference
  source why fun_fact anecdote forklaring merknad kommentar förklaring erklärung begründung uitleg explicación explicação
  justificativa justificación explanation/reference giải comentário explication spiegazione giải_thích lời_giải hướng_dẫn_giải pembahasan
  wyjaśnienie пояснение комментарий источник объяснение 解析 解説`);

export const OPTIONS = anyOf(`options choices answer_choices alternatives alternativer
  svaralternativer alternativas opciones opções optionen`);

export const OPTIONS_HEADING = `(?:${OPTIONS}|${anyOf("answers select_one antworten")})`;

export const ALSO_RIGHT =
  anyOf(`also_accept accept godta_også godta keywords? nøkkelord godtag godkänn
  acceptera accepter_aussi accepter on_accepte akzeptiere akzeptieren auch_richtig accepteer ook_goed
  aceptar se_acepta también_vale aceitar aceita-se accettare accetta chấp_nhận terima_juga akceptuj
  uznać uznat hyväksy hyväksytään elfogadható se_acceptă kabul_edilir зач[её]т принимать залік
  δεκτό يقبل לקבל स्वीकार्य ยอมรับ 也可 別解 인정`);

export const POINTS = anyOf(
  `marks? mks? points? pts? poeng poäng điểm punkte? punten puntos? pontos?`,
);

/** Labels of lines that are meant for another program, such as a time limit. */
export const DETAIL = anyOf(`time_limit time timer score difficulty diff level category kategori
  topic author автор section your_answer selected_answer tags? type id objective title quiz_title quiz_description`);

/** What a pupil fills in at the top or the foot of a sheet. */
export const FORM_FIELD = anyOf(`name date class total team navn dato klasse sum lag nom nombre`);

export const TOTAL = anyOf(`(?:grand_|sub-?)?total[et]? totalt sum summe gesamt score til_sammen
  poengsum`);

export const ROUND = anyOf("round runde omgång ronde ronda manche раунд");

export const SECTION = `(?:${ROUND}|${anyOf(`part section chapter unit del kapittel teil parte partie
  sección phần bài bagian часть`)})`;

/** The verbs with which a task begins. */
export const COMMAND =
  anyOf(`give name explain describe list state write show justify calculate answer
  round circle tick choose select pick use draw label complete fill include support underline work
  find solve spell define compare suggest identify be do discuss put match oppgi nevn forklar beskriv
  skriv begrunn regn gi velg sett kryss vis bruk tegn finn`);

export const TRUTHS: [string, string][] = [
  ["True", "False"],
  ["Sant", "Usant"],
  ["Riktig", "Galt"],
  ["Richtig", "Falsch"],
  ["Wahr", "Falsch"],
  ["Vrai", "Faux"],
  ["Verdadero", "Falso"],
  ["Verdadeiro", "Falso"],
  ["Đúng", "Sai"],
  ["Benar", "Salah"],
  ["Prawda", "Fałsz"],
  ["Верно", "Неверно"],
  ["正确", "错误"],
  ["对", "错"],
];

export const INSTRUCTIONS = anyOf(`(?:general_)?instructions? directions rules instruksjoner regler
  hinweise anweisungen consignes instrucciones instruções`);

/** What is said to the pupil at the foot of a sheet: a whole phrase, or how a last task begins. */
export const FAREWELL = anyOf(`well_done good_luck good_job great_job great_work the_end end
  end_of_(?:the_)?(?:test|quiz|exam|paper) lykke_til godt_jobba godt_jobbet bra_jobba god_helg
  lycka_till viel_erfolg viel_glück gut_gemacht bonne_chance bon_courage buena_suerte boa_sorte`);

export const LAST_TASK =
  anyOf(`(?:finished|finished_early|done|stuck|(?:any_)?questions|need_help|ferdig|fertig)(?=\\?)
  (?:homework|lekser?|hausaufgaben?|devoirs)(?=:) (?:when|if)_you_(?:finish|have_finished|are_done)
  (?:now_)?check_your hand_in thanks_for thank_you_for når_du_er_ferdig takk_for`);

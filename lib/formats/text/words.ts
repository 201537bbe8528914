/** The words that people label the parts of a quiz with, as pieces of regular expressions. */
const anyOf = (words: string): string =>
  `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", "[ _]?")})`;

export const QUESTION = anyOf(`question ques qn q spørsmål spørgsmål spm sp oppgave opgave fråga
  uppgift frage aufgabe vraag pregunta pergunta questão domanda quesito câu_hỏi câu soal pertanyaan
  pytanie zadanie otázka kysymys kérdés întrebarea soru вопрос питання задание ερώτηση السؤال سؤال
  שאלה प्रश्न ข้อ 問題 问题 問 문제 problem exercise`);

export const RIGHT = anyOf(`correct[aoe]? right riktig rett rigtigt? rätt richtige? corret[ao] certa
  juist goed bonne đúng benar poprawna prawidłowa správná oikea doğru правильный верно 正确`);

const REPLY = anyOf(`answer answ ans svar antwort antwoord respuesta resposta réponse risposta
  đáp_án trả_lời kunci_jawaban jawaban jawapan odpowiedź odpověď vastaus válasz răspuns cevap ответ відповідь
  απάντηση الإجابة الجواب תשובה उत्तर คำตอบ 答案 答え 答 正解 정답`);

const SOLUTION = anyOf(`key solution fasit facit løsning lösung solución gabarito kunci เฉลย`);

export const ANSWER = `(?:(?:the )?(?:${RIGHT}[ _]?)?${REPLY}(?:\\(s\\))?(?: ${RIGHT})?|${RIGHT}(?: option| choice)?|(?:alternativa|opción) ${RIGHT}|${SOLUTION})`;

export const KEY_HEADING = `(?:${REPLY}|${SOLUTION}|${anyOf(`answers solutions svarene løsninger
  løsningsforslag lösungen antworten antwoorden respuestas soluciones respostas réponses corrigé
  risposte soluzioni odpowiedzi vastaukset cevaplar ответы`)})`;

export const NOTE = anyOf(`explanation explain rationale feedback note reason comment hint reference
  source why fun_fact anecdote forklaring merknad kommentar förklaring erklärung begründung uitleg explicación explicação
  justificativa comentário explication spiegazione giải_thích lời_giải hướng_dẫn_giải pembahasan
  wyjaśnienie пояснение объяснение 解析 解説`);

export const OPTIONS = anyOf(`options choices answer_choices alternatives alternativer
  svaralternativer alternativas opciones opções optionen`);

export const OPTIONS_HEADING = `(?:${OPTIONS}|${anyOf("answers select_one antworten")})`;

export const ALSO_RIGHT = anyOf("also_accept accept godta_også godta keywords? nøkkelord");

/** Labels of lines that are meant for another program, such as points or a time limit. */
export const DETAIL = anyOf(`time_limit time timer points? pts marks? score poeng difficulty diff
  level category kategori topic tags? type id objective`);

export const SECTION = anyOf(`round part section chapter unit runde del kapittel omgång teil ronde
  ronda parte partie sección phần bài bagian часть раунд`);

export const TRUTHS: [string, string][] = [
  ["True", "False"],
  ["Sant", "Usant"],
  ["Riktig", "Galt"],
  ["Wahr", "Falsch"],
  ["Vrai", "Faux"],
  ["Verdadero", "Falso"],
  ["Verdadeiro", "Falso"],
  ["Đúng", "Sai"],
];

import { expose } from 'comlink';
import { adviceFrom, advise } from '../../coach/advice.ts';
import { explainAll } from '../../coach/explain.ts';
import { assess } from '../../coach/review.ts';
import { settle } from '../../coach/verdict.ts';

const coach = { adviceFrom, advise, assess, explainAll, settle };
export type Coach = typeof coach;

expose(coach);

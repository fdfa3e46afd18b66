import { expose } from 'comlink';
import { adviceFrom, advise } from '../../coach/advice.ts';
import { explainAll } from '../../coach/explain.ts';
import { likelyDeal } from '../../coach/likely-deal.ts';
import { assess, reassess } from '../../coach/review.ts';
import { settle } from '../../coach/verdict.ts';

const coach = { adviceFrom, advise, assess, reassess, explainAll, likelyDeal, settle };
export type Coach = typeof coach;

expose(coach);

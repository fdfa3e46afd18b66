export default { title: 'Puzzles' };

export default ['packages/ecs-schedule', 'apps/demo-dnd']

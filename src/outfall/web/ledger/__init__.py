"""What was imposed, charged and paid."""

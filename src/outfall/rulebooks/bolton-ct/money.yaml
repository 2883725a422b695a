include: common/money

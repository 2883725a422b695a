from django import template

from outfall.law.ledger.figures import signed

register = template.Library()
register.filter("signed", signed)

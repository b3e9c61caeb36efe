import{a as D}from"./chunk-RRP5V36I.js";import{a as _,b as z,c as L}from"./chunk-CZQKA4VE.js";import{C as $,e as f,g,l as n,n as v,p as k}from"./chunk-YTMG2MSN.js";function A(r,e){let t=async o=>{var a;if(await r.startAfresh(o))return"";let c=((a=r.notice)==null?void 0:a.text)??$.text;return r.notify(null),c};return F(r,e,{title:e.title,button:n.trc("a button","Start"),carryOut:t})}async function F(r,e,t){var x,O,W;let o=await _();if(o===null){r.notify($);return}if(r.isClosed||document.querySelector("dialog[open]"))return;let c=new v,a=`options:${e.name}`,s=k.recall(a),p=((x=e.presets)==null?void 0:x.call(e,o))??o.presets,m=new L({...o,presets:p},u);m.rules=(s==null?void 0:s.rules)??m.rules,m.settings={hard:(s==null?void 0:s.hard)??!1};let b=o.fields.filter(e.hasField),l=(O=e.levels)==null?void 0:O.call(e,o),y=(s==null?void 0:s.level)??e.usualLevel??(l==null?void 0:l[0].value),M=(W=t.fields)==null?void 0:W.call(t,o),d="",i=!1;async function N(h){if(h.preventDefault(),i)return;let w={rules:m.rules,level:y,hard:m.settings.hard};i=!0,u(),d=await t.carryOut(w,new FormData(h.target)),i=!1,u(),d===""&&(k.remember(a,w),c.close())}function u(){let h=q=>{y=q,u()},w=f`
<form class="sheet-body" @submit=${N}>
${M}
${l?z(n.tr("Level"),l,y,h):g}
${m.draw(b)}
<div class="form-foot">
${d&&!i?f`<p class="bad" role="alert">${d}</p>`:g}
<button class="primary" ?data-unready=${i}>
${i?n.tr("Working on it…"):t.button}
</button>
</div>
</form>`;c.show(t.title,w)}u(),await c.closed}async function C(r,e){let t,o=async({rules:a,level:s},p)=>{let m={type:"make_worksheet",rules:a,level:s,count:Number(p.get("count"))},{replies:b,refusal:l}=await r.asker.askAsMe(m);return t=b[0],(l==null?void 0:l.message)??""},c=n.trc("a button: the worksheet","Make it");if(await F(r,e,{title:n.tr("Worksheet"),button:c,fields:S,carryOut:o}),t){let a=n.tr("The answer key starts on a page of its own, after the puzzles.");await D(t,n.tr("Your worksheet is ready"),a)}}function S({most_on_a_worksheet:r}){return f`
<label class="field">${n.tr("How many puzzles, from 1 to {most}",{most:r})}
<input name="count" type="number" inputmode="numeric" required min="1" max=${r} value="6">
</label>`}export{C as askForWorksheet,A as showOptions};

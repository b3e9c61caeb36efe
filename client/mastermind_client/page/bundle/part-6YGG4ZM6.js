import{a as F}from"./chunk-N7JSLMMF.js";import{b as D}from"./chunk-JUG4H6TK.js";import"./chunk-QBFQLQ2Y.js";import"./chunk-MKUXY7YL.js";import{a as L}from"./chunk-AN5GGHIR.js";import{b as x,c as B,d as E,e as N,f as T,i as A,k as $}from"./chunk-MTBA2YWO.js";import{E as _,Q as S,X as O,Y as w,da as R,e as a,g as d,l,n as C}from"./chunk-CDYDAYCL.js";var y=["not_member","not_leader","unknown_club","unknown_page","bad_card","bad_message"];function b(o,r){let n=setInterval(()=>{let{reply:t,refusal:s}=o;(t?r(t):s!==null&&!y.includes(s.code))&&document.visibilityState==="visible"&&o.refreshQuietly()},3e3);return()=>clearInterval(n)}function M(o,r,n){let{new_room:t,new_homework:s,new_members:i,buttons:m=[]}=n,c=t?J(o,r,t):[];if(s){let e=l.tr("Set homework");c.push(p(o,e,"primary",u=>u.setHomework(o,r,s)))}return i&&c.push(p(o,l.tr("Add members"),"",e=>e.addMembers(o,r))),c.push(...m.map(e=>v(o,e))),c.length>0?a`<div class="buttons">${c}</div>`:d}function v(o,r,n){let{label:t,warning:s,command:i}=r;return a`
<button class="${s?"danger":""} ${n===void 0?"":"small"}"
aria-label=${n?`${t}: ${n}`:d} data-subject=${JSON.stringify(i)}
@click=${()=>H(o,m=>m.press(o,r))}>${t}</button>`}function J(o,r,{name:n,teams:t}){let s=c=>e=>e.openRoomAtOnce(o,r,n,c),i=l.trn("Open a room for the {count} team","Open a room for the {count} teams",t),m=p(o,i,"",s({mode:"teams",teams:t}));return[p(o,l.tr("Open a room"),"primary",s({})),...t>0?[m]:[],p(o,l.tr("Choose the rules first"),"",c=>c.chooseRoom(o,r,n))]}function p(o,r,n,t){return a`<button class=${n} data-subject=${r} @click=${()=>H(o,t)}>${r}</button>`}var k=null;async function H(o,r){k=r;let n=await o.app.part("club-forms");k===r&&!o.isClosed&&(k=null,r(n))}function P(o,r,{headings:n,rows:t}){let s=n.map(m=>m?a`<th scope="col">${m}</th>`:a`<td></td>`),i=t.map(([m,...c])=>a`
<tr>
<th scope="row">${I(o,m)}</th>
${c.map(e=>a`<td>${I(o,e)}</td>`)}
</tr>`);return a`
<div class="club-grid" role="group" aria-label=${r} tabindex="0" .style=${`--columns: ${n.length}`}>
<table>
<thead><tr>${s}</tr></thead>
<tbody>${i}</tbody>
</table>
</div>`}function I(o,{text:r,path:n,tone:t="plain",button:s}){if(s)return v(o,s,r);let i=a`<bdi class=${t}>${r}</bdi>`;return n&&r?a`<a href=${n} data-subject=${n}>${i}</a>`:i}var j=8;function g(o,r){return r.sections.map(n=>q(o,r,n))}function q(o,{club:r,title:n},t){var f,h;let{title:s,lines:i=[],charts:m=[],notes:c=[]}=t,e=s||n,u=(((f=t.grid)==null?void 0:f.headings.length)??0)>j;return a`
<div class="card ${u?"wide":""}">
${s?a`<h2><bdi>${s}</bdi></h2>`:d}
${i.map(T)}
${(h=t.links)!=null&&h.length?L(t.links):d}
${m.length>0?a`<div class="charts">${m.map(F)}</div>`:d}
${t.grid?P(o,e,t.grid):d}
${t.standings?Q(e,t.standings):d}
${t.round?D(o,t.round):d}
${c.map(W=>a`<p class="help">${W}</p>`)}
${M(o,r,t)}
</div>`}function Q(o,{headings:r,rows:n,caption:t}){return a`${A(o,r,n)}${t?a`<p class="help">${t}</p>`:d}`}async function U(o,r,n){let t=new C("class-list"),s=()=>{let{reply:c,refusal:e,asker:u}=i,f=a`<p class=${e?"bad":"muted"}>${(e==null?void 0:e.message)??l.tr("Looking…")}</p>`,h=a`
<div class="sheet-body club">
${_(u.connection)}
${c?g(i,c):f}
<div class="said" role="status">${N(i)}</div>
</div>`;t.show(l.tr("Class list"),h)},i=new $(o,()=>({type:"show_club",club:r,page:`rooms/${n}`}),{changesOften:!0,redraw:s}),m=b(i,()=>!0);s(),await t.closed,m(),i.close()}function Y(o,r,n){let t=new $(o,()=>({type:"show_club",club:r,page:n}),{changesOften:!0,afterCardChange:location.pathname}),s=x(t,{up:{label:l.tr("Front page"),path:"/"},nav:({up:e,member:u})=>[B(e),u?O(()=>o.giveWayTo("/")):E(t)],title:e=>(e==null?void 0:e.title)??l.tr("A club"),draw:e=>z(t,e),withoutCard:w(),whyCard:l.tr("This page is for the members and leaders of a club. Your card lets you in."),wayOn:e=>K(t,e,n?`/club/${r}`:"")}),i=b(t,e=>e.changes_often),m=()=>document.querySelectorAll("dialog").forEach(e=>e.close()),c=!1;return{draw:s.draw,settle(){var e;(e=s.settle)==null||e.call(s),c&&t.asker.card===void 0&&m(),c=t.reply!==null},close(){i(),m(),s.close()}}}function z(o,r){let{card:n}=o.asker,t=!r.member,s=a`
<p class="aside"><button class="small" @click=${()=>print()}>${l.tr("Print this page")}</button></p>`;return a`
<div class="club stack">
${t?d:a`<p class="muted">${R(l.tr("Hello, {name}"),r.member)}</p>`}
${r.tabs.length>0?G(r.tabs):d}
${n&&t?S(n,()=>o.showCard("mine"),{isLeader:t}):d}
${g(o,r)}
${t?s:d}
</div>`}function G(o){let r=o.map(({label:n,path:t,is_main:s})=>a`<a class="button" href=${t} aria-current=${s?"page":d}>${n}</a>`);return a`<nav class="tabs" aria-label=${l.tr("The club's pages")}>${r}</nav>`}function K(o,{code:r},n){if(!y.includes(r))return null;let t=n&&["not_leader","unknown_page"].includes(r);return a`
${w()}
<div class="buttons">
${t?a`<a class="button primary" href=${n}>${l.tr("Club page")}</a>`:d}
<button class=${t?"":"primary"} @click=${()=>o.showCard("type")}>
${l.tr("I have a card")}
</button>
<a class="button" href="/">${l.tr("Front page")}</a>
</div>`}export{Y as openClubPage,U as showClassList};
